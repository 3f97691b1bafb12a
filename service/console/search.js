// The search page: a picture and its options on one side, and the ranking on the other.

import { multipart } from "./api.js";
import { button, fill, h } from "./dom.js";
import { enroll } from "./enroll.js";
import { choice, field, filterFields, form, read } from "./fields.js";
import * as format from "./format.js";
import { picker } from "./picker.js";
import { address } from "./places.js";
import { ranking } from "./ranking.js";
import { empty, load } from "./states.js";
import { asForm, stored } from "./subjects.js";

const FUSIONS = [
  ["none", "None"],
  ["ranked", "Ranked"],
  ["confusion", "Confusion"],
];
const GROUPS = [
  ["identity", "Identities"],
  ["crop", "Crops"],
];
const ORDERS = [
  ["similarity", "Similarity"],
  ["time", "Time"],
];

let kept; // So that the picture is still there after a look at one of its matches.

export function searchPage(gallery, cropId) {
  const place = address(gallery, "search", cropId);
  if (kept?.place !== place) kept = { place, ...build(gallery, cropId) };
  kept.refresh();
  return kept.content;
}

export function forgetSearch() {
  kept = undefined;
}

function build(gallery, cropId) {
  const results = h("section.stack", { "aria-label": "Results" });
  const options = optionsForm(update);
  let [subject, needsBox] = [cropId && stored(gallery, cropId), false];

  async function draw() {
    if (!subject) return welcome(gallery);
    if (needsBox) {
      const advice = h("p", "Drag a box around one person.");
      const whole = button("Use the whole picture", () => choose(subject, false));
      return empty("This looks like a whole frame", advice, whole);
    }
    const query = subject;
    const answer = await gallery.post("/search", multipart({ ...asForm(query), ...read(options) }));
    const [result] = answer.results;
    const add = () => enroll(gallery, { subject: query, identity: result.identity });
    return ranking(gallery, query, result, query.fields.image && button("Enroll this crop", add));
  }

  function update() {
    load(results, draw);
  }

  function choose(...chosen) {
    [subject, needsBox] = chosen;
    update();
  }

  const side = h(
    "section.panel.stack",
    { "aria-label": "Query" },
    picker(subject, choose),
    options,
  );
  const content = [h("h1.unseen", "Search"), h("div.search", side, results)];
  // The old matches go at once, since they may have been erased meanwhile.
  return { content, refresh: () => load(fill(results), draw) };
}

function optionsForm(changed) {
  const more = h(
    "div.pairs",
    field("Matches", "top_k", { type: "number", min: 1, value: 10 }),
    choice("Order", "order", ORDERS),
    field("Threshold", "threshold", { type: "number", min: -1, max: 1, step: "any" }),
    filterFields(),
  );
  const options = form(
    ".stack",
    changed,
    h("div.pairs", choice("Rank", "group_by", GROUPS), choice("Fusion", "fusion", FUSIONS)),
    h("details", h("summary", "More options"), more),
  );
  options.addEventListener("change", () => options.requestSubmit());
  return options;
}

async function welcome(gallery) {
  const summary = await gallery.get("");
  if (summary.crops === 0) {
    const add = button("Enroll crops", () => enroll(gallery), ".primary");
    return empty("This gallery is empty", h("p", "Enroll some people to search among."), add);
  }
  const size = `${format.identities(summary.identities)} in ${format.crops(summary.crops)}`;
  return empty("Who is this?", h("p", `Give a picture to search ${size}.`));
}

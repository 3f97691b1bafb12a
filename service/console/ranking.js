// One query's answer: the verdict, the matches as pictures, and the streams' votes.

import { bar, button, h, table, text } from "./dom.js";
import { decimal, moment, seenAt } from "./format.js";
import { storedPicture } from "./pictures.js";
import { address } from "./places.js";
import { stored } from "./subjects.js";
import { why } from "./why.js";

export function ranking(gallery, query, result, action) {
  const cards = result.matches.map((match) => card(gallery, query, match, result));
  return [
    h(`div.verdict.${result.verdict}`, h("div", { role: "status" }, verdict(result)), action),
    result.fusion && votes(result.fusion),
    h("ol.cards", { "aria-label": "Matches" }, cards),
  ];
}

function verdict({ verdict, identity, threshold, matches }) {
  const needed = `the threshold of ${decimal(threshold)}`;
  const [title, reason] = {
    match: [["Match: ", text(identity)], `It reaches ${needed}, clear of every other identity.`],
    ambiguous: ["Ambiguous", `Someone reaches ${needed}, but the best are too close to call.`],
    unknown: ["Unknown", matches.length ? `No identity reaches ${needed}.` : "No crop to compare."],
  }[verdict];
  return [h("h2", title), h("p", reason)];
}

function card(gallery, query, match, result) {
  const { identity, similarity, possibility, necessity, crop } = match;
  const name = identity ?? "No identity";
  const page = crop.identity_id && address(gallery, "identities", crop.identity_id);
  const explain = () => why(gallery, ["Query", query], [name, stored(gallery, crop.id)]);
  return h(
    identity !== null && identity === result.identity ? "li.card.chosen" : "li.card",
    storedPicture(gallery, crop.id),
    page ? h("a.name", { href: page, title: name }, text(name)) : h("span.name.muted", name),
    h("span.score", bar(similarity, result.threshold), decimal(similarity)),
    possibility !== null && [
      h("span.small.spread", "Possibility", h("span", decimal(possibility))),
      h("span.small.spread", "Necessity", h("span", decimal(necessity))),
    ],
    h("span.muted.small.line", text(crop.camera ?? "No camera")),
    h("span.muted.small.when", moment(seenAt(crop))),
    button("See why", explain, ".small"),
  );
}

function votes({ conflict, streams }) {
  const rows = streams.map(({ stream, identity, crop_id: cropId, similarity, discount }) => [
    stream,
    identity === null ? h("span.muted", cropId ? "No identity" : "Not found") : text(identity),
    similarity === null ? "" : decimal(similarity),
    h("span.score", bar(1 - discount), decimal(1 - discount)),
  ]);
  const caption = ["Each stream's vote", h("span.muted", ` · conflict ${decimal(conflict)}`)];
  return h("div.panel", table(caption, ["Stream", "First choice", "Similarity", "Trust"], rows));
}

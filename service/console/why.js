// Why two crops look alike: their similarity stripe by stripe, and the heat maps.

import { show } from "./dialogs.js";
import { bar, fill, h, text } from "./dom.js";
import { decimal } from "./format.js";
import { heatMaps } from "./heat.js";
import { loading } from "./states.js";
import { asJson } from "./subjects.js";

/** Each side is a caption and a subject. */
export function why(gallery, ...sides) {
  const subjects = sides.map(([, subject]) => subject);
  const content = loading(h("div.stack"), async () => {
    const crops = await Promise.all(subjects.map(asJson));
    const explanation = await gallery.post("/explain", { crops });
    const parts = [stripes(explanation.scales, sides), heatMaps(explanation.scales, subjects)];
    return [summary(explanation), h("div.why", parts)];
  });
  show("Where the similarity comes from", content, ".wide");
}

function summary({ similarity, adapted_similarity: adapted }) {
  const after = adapted === null ? "" : `, and ${decimal(adapted)} once adapted to the site`;
  return h(
    "p",
    "These two crops have a similarity of ",
    h("b", decimal(similarity)),
    `${after}.`,
    h("span.muted", " In a ranking, an identity's other crops count too."),
  );
}

function stripes(scales, sides) {
  const rows = h("ol.stripes", { "aria-label": "Stripes, from the head down" });
  const [first, second] = sides.map(([, subject]) => subject.picture());
  const captions = sides.map(([caption]) => h("span.name", text(caption)));
  const pair = h("div.beside", first, rows, second, captions[0], h("span"), captions[1]);

  function choose({ bins, similarities }) {
    pair.style.setProperty("--bins", bins);
    fill(
      rows,
      similarities.map((value) => h("li.score", bar(value), decimal(value))),
    );
  }

  const finest = scales.reduce((most, scale) => (scale.bins > most.bins ? scale : most));
  const buttons = scales.map((scale) => {
    const attributes = { checked: scale === finest, onchange: () => choose(scale) };
    return h("label", h("input", { type: "radio", name: "scale", ...attributes }), scale.bins);
  });
  choose(finest);
  const chooser = h("div.segments", { role: "radiogroup", "aria-label": "Stripes" }, buttons);
  return h("section.stack", h("div.heading", h("h3", "Similarity by stripe"), chooser), pair);
}

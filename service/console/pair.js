// Two identities that may be one person, side by side.

import { merge } from "./corrections.js";
import { bar, button, h, text } from "./dom.js";
import { decimal } from "./format.js";
import { firstCrops, storedPicture } from "./pictures.js";
import { address } from "./places.js";
import { loading } from "./states.js";
import { stored } from "./subjects.js";
import { why } from "./why.js";

const PREVIEWED = 3;

export function pairRow(gallery, { older, newer, similarity }, merged, skipped) {
  const compared = [];
  const explain = h(
    "button",
    { disabled: true, onclick: () => why(gallery, ...compared) },
    "See why",
  );
  const sides = [older, newer].map((identity, side) => {
    const previews = loading(h("div.previews"), async () => {
      const crops = await firstCrops(gallery, identity, PREVIEWED);
      compared[side] = crops[0] && [identity.name, stored(gallery, crops[0].id)];
      explain.disabled = !(compared[0] && compared[1]);
      return crops.map(({ id }) => storedPicture(gallery, id));
    });
    const page = { href: address(gallery, "identities", identity.id), title: identity.name };
    return h("div.side", previews, h("a.name", page, text(identity.name)));
  });
  const actions = h(
    "div.row",
    h("span.score", bar(similarity), decimal(similarity)),
    explain,
    button("Skip", skipped),
    button("Merge", () => merge(gallery, [older, newer], merged), ".primary"),
  );
  return h("li.panel", sides, actions);
}

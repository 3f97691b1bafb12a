// One identity, with its sightings.

import { eraseIdentity, mergeWithAnother, rename } from "./corrections.js";
import { button, h, text } from "./dom.js";
import { enroll } from "./enroll.js";
import * as format from "./format.js";
import { address, go, redraw } from "./places.js";
import { sightings } from "./sightings.js";

export async function identityPage(gallery, id) {
  const identity = await gallery.get(`/identities/${id}`);
  const leave = () => go(address(gallery, "identities"));
  const visit = (kept) => go(address(gallery, "identities", kept.id));
  const size = h("p.muted", format.crops(identity.crops));
  const actions = h(
    "div.row",
    button("Enroll crops", () => enroll(gallery, { identity: identity.name })),
    button("Rename", () => rename(gallery, identity, redraw)),
    button("Merge", () => mergeWithAnother(gallery, identity, visit)),
    button("Erase", () => eraseIdentity(gallery, identity, leave), ".wary"),
  );

  /** An identity goes with its last crop. */
  async function recount() {
    try {
      Object.assign(identity, await gallery.get(`/identities/${id}`));
      size.textContent = format.crops(identity.crops);
    } catch (error) {
      if (error.status !== 404) throw error;
      leave();
    }
  }

  const title = h("div", h("h1", text(identity.name)), size);
  return [h("div.heading", title, actions), sightings(gallery, identity.name, recount)];
}

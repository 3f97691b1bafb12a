// All that the gallery knows of one crop.

import { show } from "./dialogs.js";
import { facts, h, link, text } from "./dom.js";
import { moment } from "./format.js";
import { storedPicture } from "./pictures.js";
import { address } from "./places.js";

export function showCrop(gallery, crop) {
  const page = address(gallery, "identities", crop.identity_id);
  const known = facts({
    Identity: crop.identity && h("a", { href: page }, text(crop.identity)),
    Camera: crop.camera,
    Track: crop.track,
    Captured: crop.captured_at && moment(crop.captured_at),
    Enrolled: moment(crop.enrolled_at),
    Reference: crop.reference,
    Matching: !crop.for_matching && "Not used: a repeat, or a stray frame",
  });
  const described = Object.keys(crop.metadata).length > 0;
  show("Crop", [
    h("div.pictured", storedPicture(gallery, crop.id), known),
    described && h("pre", { tabindex: 0 }, JSON.stringify(crop.metadata, null, 2)),
    h("div.row.end", link("Search by this crop", address(gallery, "search", crop.id))),
  ]);
}

// Renaming, merging, moving and erasing. Each asks first, and calls `done` afterwards.

import { Problem } from "./api.js";
import { ask } from "./dialogs.js";
import { h, text } from "./dom.js";
import { choice, field, identityField } from "./fields.js";
import * as format from "./format.js";
import { identityNamed } from "./identities.js";
import { cover, storedPicture } from "./pictures.js";
import { announce } from "./states.js";

const FOR_GOOD = "This cannot be undone.";
const PREVIEWED = 6;

export function rename(gallery, identity, done) {
  ask({
    title: ["Rename ", text(identity.name)],
    content: field("Name", "name", { value: identity.name, required: true }),
    verb: "Rename",
    async act({ name }) {
      await gallery.patch(`/identities/${identity.id}`, { name });
      announce("Renamed.");
      done();
    },
  });
}

export function mergeWithAnother(gallery, identity, done) {
  ask({
    title: ["Who else is ", text(identity.name), "?"],
    content: identityField(gallery, "The other identity", { required: true }),
    verb: "Continue",
    async act({ identity: name }) {
      const other = await identityNamed(gallery, name);
      if (!other || other.id === identity.id) {
        throw new Problem(404, "no other identity has that name; choose one of the suggestions");
      }
      merge(gallery, [identity, other], done);
    },
  });
}

/** `done` gets the identity that stays, and the one that went. */
export function merge(gallery, pair, done) {
  const figures = pair.map((identity) =>
    h("figure", cover(gallery, identity), h("figcaption.name", text(identity.name))),
  );
  ask({
    title: "Merge these two?",
    content: [
      h("div.previews.pair", figures),
      h(
        "p",
        `They become one identity of ${format.crops(pair[0].crops + pair[1].crops)}. ${FOR_GOOD}`,
      ),
      choice(
        "Name to keep",
        "kept",
        pair.map(({ id, name }) => [id, name]),
      ),
    ],
    verb: "Merge",
    async act({ kept }) {
      const gone = pair.find(({ id }) => id !== kept);
      const merged = await gallery.post(`/identities/${kept}/merge`, { identity_id: gone.id });
      announce("Merged.");
      done(merged, gone);
    },
  });
}

export function eraseIdentity(gallery, identity, done) {
  const warning = h("p", `Its name and its ${format.crops(identity.crops)} go. ${FOR_GOOD}`);
  ask({
    title: ["Erase ", text(identity.name), "?"],
    content: h("div.pictured", cover(gallery, identity), warning),
    verb: "Erase",
    danger: true,
    async act() {
      announceErased([await gallery.delete(`/identities/${identity.id}`)]);
      done();
    },
  });
}

export function moveCrops(gallery, cropIds, done) {
  ask({
    title: `Move ${format.crops(cropIds.length)}`,
    content: [
      previews(gallery, cropIds),
      identityField(gallery, "To identity", { placeholder: "New, known, or none" }),
    ],
    verb: "Move",
    async act({ identity }) {
      await gallery.post("/move", { crop_id: cropIds, identity: identity || null });
      announce(`Moved ${format.crops(cropIds.length)}.`);
      await done();
    },
  });
}

export function eraseCrops(gallery, cropIds, done) {
  const receipts = []; // After a failure, confirming again goes on from where it stopped.
  ask({
    title: `Erase ${format.crops(cropIds.length)}?`,
    content: [
      previews(gallery, cropIds),
      h("p", `An identity goes with its last crop. ${FOR_GOOD}`),
    ],
    verb: "Erase",
    danger: true,
    async act() {
      try {
        for (const id of cropIds.slice(receipts.length)) {
          receipts.push(await gallery.delete(`/crops/${id}`));
        }
      } finally {
        if (receipts.length) {
          announceErased(receipts);
          await done();
        }
      }
    },
  });
}

function previews(gallery, cropIds) {
  return h(
    "div.previews",
    cropIds.slice(0, PREVIEWED).map((id) => storedPicture(gallery, id)),
  );
}

function announceErased(receipts) {
  const total = (kind) => format[kind](receipts.reduce((sum, receipt) => sum + receipt[kind], 0));
  announce(`Erased ${total("crops")} and ${total("identities")}.`);
}

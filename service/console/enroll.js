// Enrolling the crop that was searched for, or files.

import { multipart, Problem } from "./api.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { field, identityField, timeField } from "./fields.js";
import * as format from "./format.js";
import { redraw } from "./places.js";
import { announce } from "./states.js";
import { asForm } from "./subjects.js";

const FILES = { type: "file", accept: "image/*", multiple: true, required: true };
const ARRIVED = "an earlier try was enrolled after all; cancel, and correct it under Sightings";

/** Without a subject, the dialog asks for files. */
export function enroll(gallery, { subject, identity } = {}) {
  const fields = h(
    "div.stack",
    !subject && field("Crops of one person", "image", FILES),
    identityField(gallery, "Identity", { value: identity, placeholder: "New, known, or none" }),
    field("Camera", "camera"),
    timeField("Captured at", "captured_at"),
  );
  // If the answer is lost, confirming again must not add the crops twice.
  // Unlike randomUUID, this works on a page that was served over plain HTTP.
  const once = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  ask({
    title: subject ? "Enroll this crop" : "Enroll crops",
    content: subject ? h("div.pictured", subject.picture(), fields) : fields,
    verb: "Enroll",
    async act(values) {
      const sent = multipart({ ...values, ...(subject && asForm(subject)) });
      const { crops } = await gallery.post("/crops", sent, once).catch((error) => {
        throw error.code === "idempotency_key_reused" ? new Problem(error.status, ARRIVED) : error;
      });
      announce(`Enrolled ${format.crops(crops.length)}.`);
      redraw();
    },
  });
}

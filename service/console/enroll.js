// Enrolling the crop that was searched for, or files.

import { multipart } from "./api.js";
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { field, identityField, timeField } from "./fields.js";
import * as format from "./format.js";
import { redraw } from "./places.js";
import { announce } from "./states.js";
import { asForm } from "./subjects.js";

const FILES = { type: "file", accept: "image/*", multiple: true, required: true };

/** Without a subject, the dialog asks for files. */
export function enroll(gallery, { subject, identity } = {}) {
  const fields = h(
    "div.stack",
    !subject && field("Crops of one person", "image", FILES),
    identityField(gallery, "Identity", { value: identity, placeholder: "New, known, or none" }),
    field("Camera", "camera"),
    timeField("Captured at", "captured_at"),
  );
  ask({
    title: subject ? "Enroll this crop" : "Enroll crops",
    content: subject ? h("div.pictured", subject.picture(), fields) : fields,
    verb: "Enroll",
    async act(values) {
      const sent = multipart({ ...values, ...(subject && asForm(subject)) });
      const { crops } = await gallery.post("/crops", sent);
      announce(`Enrolled ${format.crops(crops.length)}.`);
      redraw();
    },
  });
}

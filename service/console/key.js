// Asking for the key.

import { useKey } from "./api.js";
import { h } from "./dom.js";
import { field, form } from "./fields.js";
import { problem } from "./states.js";

// A header can carry nothing else.
const PRINTABLE = "[ -~]+";

export function keyPage(refusal, proceed) {
  const submit = ({ key }) => {
    useKey(key.trim());
    proceed();
  };
  return form(
    ".key.panel.stack",
    submit,
    h("h1", "This service needs a key"),
    h("p.muted", "The console holds it in memory, until you lock, reload or close the page."),
    field("Key", "key", { type: "password", required: true, pattern: PRINTABLE }),
    refusal && problem(refusal),
    h("button.primary", "Unlock"),
  );
}

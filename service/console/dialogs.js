// Modal dialogs. The browser holds the focus inside one, and gives it back afterwards.

import { button, fill, h } from "./dom.js";
import { form } from "./fields.js";
import { problem } from "./states.js";

export function show(title, content, kind = "") {
  const close = button("Close", () => dialog.close());
  const dialog = open(kind, h("div.heading", h("h2", title), close), content);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}

/** Run `act` on the form's values once it is confirmed. A problem leaves the dialog open. */
export function ask({ title, content, verb, danger = false, act }) {
  const outcome = h("div");
  const confirm = h(danger ? "button.danger" : "button.primary", verb);
  // Cancel comes first, so where there is no field, a stray Enter does nothing.
  const buttons = h(
    "div.row.end",
    button("Cancel", () => dialog.close()),
    confirm,
  );

  async function submit(values) {
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = "true";
    try {
      await act(values);
      dialog.close();
    } catch (error) {
      fill(outcome, problem(error));
    } finally {
      dialog.ariaBusy = null;
    }
  }

  const dialog = open("", form(".stack", submit, h("h2", title), content, outcome, buttons));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

function open(kind, ...content) {
  closeDialogs();
  const dialog = h(`dialog${kind}`, { onclose: () => dialog.remove() }, h("div.stack", content));
  dialog.ariaLabel = dialog.querySelector("h2").textContent;
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

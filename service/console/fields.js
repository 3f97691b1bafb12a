// Labeled inputs, and reading a form of them.

import { h } from "./dom.js";

const TYPING_MILLISECONDS = 200;
const SUGGESTIONS = 8;

export function field(label, name, attributes = {}) {
  // The browser would otherwise keep the names that were typed.
  const input = h("input", { name, autocomplete: "off", spellcheck: "false", ...attributes });
  return h("label.field", h("span", label), input);
}

export const timeField = (label, name) => field(label, name, { type: "datetime-local" });

/** `choices` lists each value with its label. */
export function choice(label, name, choices) {
  const options = choices.map(([value, words]) => h("option", { value }, words));
  return h("label.field", h("span", label), h("select", { name, "aria-label": label }, options));
}

export const filterFields = () => [
  field("Only camera", "only_camera"),
  timeField("After", "after"),
  timeField("Before", "before"),
];

/** A field for an identity's name, which suggests those in the gallery. */
export function identityField(gallery, label, attributes) {
  const list = h("datalist", { id: "suggestions" });
  const oninput = whenSettled(async ({ target }) => {
    const asked = { containing: target.value, limit: SUGGESTIONS };
    // A key that may not list identities can still type a name.
    const { identities } = await gallery
      .get("/identities", asked)
      .catch(() => ({ identities: [] }));
    list.replaceChildren(...identities.map(({ name }) => h("option", { value: name })));
  });
  return [field(label, "identity", { list: list.id, oninput, ...attributes }), list];
}

/** A form that the page handles itself. */
export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(read(event.target));
  };
  return h(`form${selector}`, { onsubmit }, children);
}

/** A form's values, as the API takes them. */
export function read(form) {
  const valueOf = ({ type, value, files }) => {
    if (type === "file") return [...files];
    return type === "datetime-local" && value ? new Date(value).toISOString() : value;
  };
  const inputs = [...form.elements].filter((input) => input.name);
  return Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)]));
}

/** A handler that waits for a pause in typing. */
export function whenSettled(handle) {
  let timer;
  return (event) => {
    clearTimeout(timer);
    timer = setTimeout(handle, TYPING_MILLISECONDS, event);
  };
}

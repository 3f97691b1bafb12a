// Building elements. A string only ever becomes text, so a name may hold anything.

const SVG = "http://www.w3.org/2000/svg";

/** `h("p.muted", {title, onclick}, ...children)`. The attributes are optional. */
export const h = (...parts) => build((tag) => document.createElement(tag), ...parts);

export const svg = (...parts) => build((tag) => document.createElementNS(SVG, tag), ...parts);

/** Replace an element's children. Lists are flattened, and null and false are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}

/** A caller's text, whose direction marks cannot reorder what stands around it. */
export const text = (content) => h("bdi", content);

export const button = (label, onclick, kind = "") =>
  h(`button${kind}`, { type: "button", onclick }, label);

export const link = (label, href) => h("a.button", { href }, label);

/** A list of terms and their values, less those that have none. */
export function facts(values) {
  const known = Object.entries(values).filter(([, value]) => present(value));
  return h(
    "dl",
    known.map(([term, value]) => [h("dt", term), h("dd", value)]),
  );
}

export function table(caption, headings, rows) {
  const head = h(
    "tr",
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      cells.map((cell) => h("td", cell)),
    ),
  );
  return h("table", h("caption", caption), h("thead", head), h("tbody", body));
}

/** A bar filled to `value`, from 0 to 1, with a tick at `mark`. Its number is written beside it. */
export function bar(value, mark) {
  const marked = mark === undefined ? "" : ".marked";
  return h(`span.bar${marked}`, { style: { "--value": value, "--mark": mark ?? 0 } });
}

function build(create, selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") style(element, value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function style(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
}

const present = (value) => value !== null && value !== undefined && value !== false;

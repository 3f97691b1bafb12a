// The frame around the pages: which gallery, which page, and whether a key is needed first.

import { call, galleryNamed, hasKey, useKey } from "./api.js";
import { closeDialogs } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { duplicatesPage } from "./duplicates.js";
import { choice, field, form } from "./fields.js";
import { healthPage } from "./health.js";
import { identitiesPage } from "./identities.js";
import { identityPage } from "./identity.js";
import { keyPage } from "./key.js";
import { address, go, here } from "./places.js";
import { forgetSearch, searchPage } from "./search.js";
import { sightingsPage } from "./sightings.js";
import { load } from "./states.js";

const DEFAULT_GALLERY = "default";
const PAGES = new Map([
  ["search", ["Search", searchPage]],
  [
    "identities",
    ["Identities", (gallery, id) => (id ? identityPage : identitiesPage)(gallery, id)],
  ],
  ["sightings", ["Sightings", sightingsPage]],
  ["duplicates", ["Duplicates", duplicatesPage]],
  ["health", ["Health", healthPage]],
]);

const [main, nav, session] = ["main", "nav", "#session"].map((s) => document.querySelector(s));
let listed; // Listing galleries counts their crops, so it is done once for each key.

async function draw() {
  const names = await (listed ??= galleryNames());
  const { gallery: asked, page: wanted, id } = here();
  const usual = names.includes(DEFAULT_GALLERY) ? DEFAULT_GALLERY : names[0];
  const gallery = galleryNamed(asked ?? usual ?? DEFAULT_GALLERY);
  const page = PAGES.has(wanted) ? wanted : "search";
  const [title, build] = PAGES.get(page);
  document.title = `${title} · hpm-reid`;
  fill(
    nav,
    [...PAGES].map(([name, [label]]) =>
      h("a", { href: address(gallery, name), "aria-current": name === page && "page" }, label),
    ),
  );
  fill(session, galleryChooser(names, gallery, page), hasKey() && button("Lock", () => lock()));
  return build(gallery, id);
}

async function galleryNames() {
  try {
    return (await call("GET", "v1/galleries")).galleries.map(({ name }) => name);
  } catch (error) {
    if (error.status === 403) return []; // Each page then says why, and Lock is there.
    listed = undefined;
    throw error;
  }
}

function galleryChooser(names, gallery, page) {
  const options = [...new Set([...names, gallery.name])].map((name) => [name, name]);
  const input = names.length ? choice("Gallery", "name", options) : field("Gallery", "name");
  input.lastChild.value = gallery.name;
  const chooser = form(".chooser", (chosen) => go(address(chosen, page)), input);
  if (names.length) chooser.addEventListener("change", () => chooser.requestSubmit());
  return chooser;
}

function showPage() {
  closeDialogs();
  return load(fill(main), draw);
}

/** Take everything off the screen, forget the key, and ask for one. */
async function lock(refusal) {
  if (main.querySelector(".key")) return;
  const page = keyPage(hasKey() && refusal, showPage);
  useKey("");
  forgetSearch();
  listed = undefined;
  closeDialogs();
  for (const part of [nav, session, document.getElementById("notice")]) fill(part);
  await load(main, async () => page);
  page.querySelector("input").focus();
}

addEventListener("unauthorized", ({ detail }) => lock(detail));
addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  showPage();
});
// A file dropped on any page would otherwise replace the console, and the key with it.
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => event.target.type === "file" || event.preventDefault());
}
showPage();

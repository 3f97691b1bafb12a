// Browsing identities, and finding one by part of its name.

import { button, h, text } from "./dom.js";
import { enroll } from "./enroll.js";
import { field, whenSettled } from "./fields.js";
import * as format from "./format.js";
import { paged } from "./pager.js";
import { cover } from "./pictures.js";
import { address } from "./places.js";
import { empty } from "./states.js";

const PAGE = 24;

export function identitiesPage(gallery) {
  const list = h("div.stack");
  const find = (containing) => paged(list, (cursor) => readPage(gallery, containing, cursor));
  const oninput = whenSettled(({ target }) => find(target.value));
  find("");
  const tools = h(
    "div.row",
    field("Find by name", "containing", { type: "search", oninput }),
    button("Enroll crops", () => enroll(gallery), ".primary"),
  );
  return [h("div.heading", h("h1", "Identities"), tools), list];
}

export async function identityNamed(gallery, name) {
  return (await gallery.get("/identities", { identity: name })).identities[0];
}

async function readPage(gallery, containing, cursor) {
  const page = await gallery.get("/identities", { containing, cursor, limit: PAGE });
  // The identity named 7 may lie many pages deep among those whose names hold a 7.
  const exact =
    containing && !cursor && page.next_cursor && (await identityNamed(gallery, containing));
  const found = exact
    ? [exact, ...page.identities.filter(({ id }) => id !== exact.id)]
    : page.identities;
  const content = found.length
    ? h(
        "ul.cards",
        { "aria-label": "Identities" },
        found.map((each) => card(gallery, each)),
      )
    : nobody(containing);
  return { content, shown: page.identities.length, total: page.total, next: page.next_cursor };
}

function card(gallery, identity) {
  const attributes = { href: address(gallery, "identities", identity.id), title: identity.name };
  const name = h("span.name", text(identity.name));
  const size = h("span.muted.small", format.crops(identity.crops));
  return h("li", h("a.card", attributes, cover(gallery, identity), name, size));
}

function nobody(containing) {
  if (containing) return empty("Nobody found", h("p", "No name holds “", text(containing), "”."));
  return empty("No identities yet", h("p", "An identity is made with its first crop."));
}

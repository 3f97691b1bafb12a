// Crops in order of time, by day and by stay at a camera: a person's path, or a gallery's.

import { eraseCrops, moveCrops } from "./corrections.js";
import { showCrop } from "./crop.js";
import { button, fill, h, text } from "./dom.js";
import { filterFields, form } from "./fields.js";
import * as format from "./format.js";
import { paged } from "./pager.js";
import { storedPicture } from "./pictures.js";
import { empty } from "./states.js";

const PAGE = 60;

export const sightingsPage = (gallery) => [h("h1", "Sightings"), sightings(gallery)];

/** Those of the identity with this name, or everyone's. */
export function sightings(gallery, identity, changed) {
  const [list, actions] = [h("div.stack"), h("div.row.selection")];
  const selected = new Set();
  let reload;

  function browse(filters) {
    reload = paged(list, async (cursor) => {
      const page = await gallery.get("/crops", { identity, ...filters, cursor, limit: PAGE });
      selected.clear();
      offerActions();
      const content = page.crops.length ? path(page.crops, tile) : empty("No sightings");
      return { content, shown: page.crops.length, total: page.total, next: page.next_cursor };
    });
  }

  function offerActions() {
    const done = () => Promise.all([reload(), changed?.()]);
    fill(
      actions,
      selected.size > 0 && [
        h("b", format.crops(selected.size)),
        button("Move", () => moveCrops(gallery, [...selected], done)),
        button("Erase selected", () => eraseCrops(gallery, [...selected], done), ".wary"),
      ],
    );
  }

  function tile(crop) {
    const time = format.clock(format.seenAt(crop));
    const onchange = ({ target }) => {
      selected[target.checked ? "add" : "delete"](crop.id);
      offerActions();
    };
    const opens = {
      "aria-label": `Open the crop of ${time}`,
      onclick: () => showCrop(gallery, crop),
    };
    return h(
      "li.tile",
      h("button", opens, storedPicture(gallery, crop.id)),
      h("input", { type: "checkbox", "aria-label": `Select the crop of ${time}`, onchange }),
      identity === undefined && h("span.name.small", text(crop.identity ?? "—")),
      h("span.muted.small.line", time),
    );
  }

  const filters = form(".row.filters", browse, filterFields());
  filters.addEventListener("change", () => filters.requestSubmit());
  browse({});
  return [filters, list, actions];
}

function path(crops, tile) {
  const dayOf = (crop) => format.day(format.seenAt(crop));
  return runs(crops, dayOf).map(([day, seen]) => {
    const stays = runs(seen, (crop) => crop.camera).map(([camera, stay]) =>
      h(
        "li.stay",
        h("h3.name", { title: camera }, text(camera ?? "No camera")),
        h("ul", stay.map(tile)),
      ),
    );
    return h("section.stack", h("h2", day), h("ol.path", stays));
  });
}

/** Each run of neighbors that share a key, with that key. */
function runs(items, keyOf) {
  const found = [];
  for (const item of items) {
    if (found.at(-1)?.[0] !== keyOf(item)) found.push([keyOf(item), []]);
    found.at(-1)[1].push(item);
  }
  return found;
}

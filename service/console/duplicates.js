// Going through the gallery for identities that may be one person.

import { button, h } from "./dom.js";
import * as format from "./format.js";
import { pairRow } from "./pair.js";
import { empty, load } from "./states.js";

const PAGE = 100;
const PAGES_AT_ONCE = 5;
const PAIRS_AT_ONCE = 8;

export function duplicatesPage(gallery) {
  const [list, progress] = [h("ul.duplicates", { "aria-label": "Pairs" }), h("div.stack")];
  const seen = new Set(); // A pair comes up on the page of each of its two.
  const rows = new Map();
  let [waiting, cursor, checked, total] = [[], undefined, 0, 0];

  /** A page costs the service a search for each identity, so this stops after a few. */
  async function lookFurther() {
    for (let pages = 0; !waiting.length && cursor !== null && pages < PAGES_AT_ONCE; pages++) {
      const page = await gallery.get("/duplicates", { cursor, limit: PAGE });
      waiting = page.duplicates.filter((pair) => !seen.has(keyOf(pair)));
      for (const pair of waiting) seen.add(keyOf(pair));
      [cursor, total] = [page.next_cursor, page.identities];
      checked = cursor ? checked + PAGE : total;
    }
    for (const pair of waiting.splice(0, PAIRS_AT_ONCE)) {
      rows.set(pair, list.appendChild(rowOf(pair)));
    }
    const more = (waiting.length > 0 || cursor !== null) && button("Look further", advance);
    const extent = h(
      "p.muted",
      `Checked ${checked.toLocaleString()} of ${format.identities(total)}.`,
    );
    if (!rows.size) return empty(more ? "None so far" : "No likely duplicates", extent, more);
    return h("div.row.pager", extent, more);
  }

  function drop(unwanted) {
    waiting = waiting.filter((pair) => !unwanted(pair));
    for (const pair of [...rows.keys()].filter(unwanted)) {
      rows.get(pair).remove();
      rows.delete(pair);
    }
    if (!rows.size) advance();
  }

  function merged(kept, gone) {
    drop((pair) => sides(pair).some(({ id }) => id === gone.id));
    for (const side of [...waiting, ...rows.keys()].flatMap(sides)) {
      if (side.id === kept.id) side.crops = kept.crops;
    }
  }

  const rowOf = (pair) => pairRow(gallery, pair, merged, () => drop((other) => other === pair));
  const advance = () => progress.ariaBusy || load(progress, lookFurther);
  advance();
  const advice = h("p.muted", "Identities that may be one person. Judge each pair by eye.");
  return [h("div", h("h1", "Duplicates"), advice), list, progress];
}

const sides = ({ older, newer }) => [older, newer];
const keyOf = ({ older, newer }) => `${older.id} ${newer.id}`;

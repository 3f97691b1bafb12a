// A listing, one page at a time. However long it is, the browser holds only that page.

import { h } from "./dom.js";
import { load } from "./states.js";

/** `read(cursor)` gives `{content, shown, total, next}`. The result reads the same page again. */
export function paged(element, read) {
  const trail = [{ cursor: null, skipped: 0 }];

  async function draw() {
    const { cursor, skipped } = trail.at(-1);
    const { content, shown, total, next } = await read(cursor);
    if (!shown && trail.length > 1) {
      trail.pop(); // The last of this page has been moved or erased.
      return draw();
    }
    if (!next && trail.length === 1) return content;
    const turn = (label, possible, step) => {
      const onclick = async () => {
        if (element.ariaBusy) return;
        step();
        await reload();
        scrollTo(0, 0);
      };
      return h("button", { type: "button", disabled: !possible, onclick }, label);
    };
    const [first, last, all] = [skipped + 1, skipped + shown, total].map((n) => n.toLocaleString());
    const controls = h(
      "div.row.pager",
      turn("Previous", trail.length > 1, () => trail.pop()),
      h("span.muted", `${first}–${last} of ${all}`),
      turn("Next", next, () => trail.push({ cursor: next, skipped: skipped + shown })),
    );
    return [content, controls];
  }

  const reload = () => load(element, draw);
  reload();
  return reload;
}

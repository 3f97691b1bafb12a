// Drawing a box on a frame, with a pointer or with the keyboard.

import { h, style } from "./dom.js";
import { whenSettled } from "./fields.js";

const SMALLEST_PIXELS = 4;
const SLIP_PIXELS = 6; // On the screen. A shorter drag is a click.
const STEPS = 50;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS = "Arrow keys move the box, Shift and arrows resize it, and Escape removes it.";

/** `chosen` gets each box in the image's own pixels, or nothing once the box is removed. */
export function boxDrawer(image, chosen) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const outline = h("span.box", { hidden: true });
  const settle = whenSettled(() => chosen(box));
  let box, pressed;

  function show(shown) {
    outline.hidden = !shown;
    if (!shown) return;
    const insets = [
      shown.y1 / height,
      1 - shown.x2 / width,
      1 - shown.y2 / height,
      shown.x1 / width,
    ];
    style(outline, { inset: insets.map((share) => `${100 * share}%`).join(" ") });
  }

  function keep(kept) {
    if (!kept && !box) return;
    show((box = kept));
    settle();
  }

  function dragged(event) {
    const shown = image.getBoundingClientRect();
    const span = (axis, start, length, pixels) => {
      const ends = [pressed[axis], event[axis]].sort((a, b) => a - b);
      const [from, to] = ends.map((end) =>
        Math.round(clamp((end - start) / length, 0, 1) * pixels),
      );
      return ends[1] - ends[0] >= SLIP_PIXELS && to - from >= SMALLEST_PIXELS && [from, to];
    };
    const xs = span("clientX", shown.left, shown.width, width);
    const ys = span("clientY", shown.top, shown.height, height);
    return xs && ys ? { x1: xs[0], y1: ys[0], x2: xs[1], y2: ys[1] } : undefined;
  }

  function nudged([across, down], resizing) {
    const along = (from, to, direction, pixels) => {
      const step = direction * Math.ceil(pixels / STEPS);
      if (resizing) return [from, clamp(to + step, from + SMALLEST_PIXELS, pixels)];
      const shift = clamp(step, -from, pixels - to);
      return [from + shift, to + shift];
    };
    const [x1, x2] = along(box.x1, box.x2, across, width);
    const [y1, y2] = along(box.y1, box.y2, down, height);
    return { x1, y1, x2, y2 };
  }

  const handlers = {
    onpointerdown(event) {
      if (event.button !== 0) return;
      pressed = event;
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onpointermove: (event) => pressed && show(dragged(event)),
    onpointerup: (event) => pressed && keep(dragged(event)),
    onlostpointercapture() {
      pressed = undefined;
      show(box);
    },
    onkeydown(event) {
      if (event.key === "Escape") keep(undefined);
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      keep(box ? nudged(ARROWS[event.key], event.shiftKey) : centered(width, height));
    },
  };
  const label = { role: "application", "aria-label": `The picture. ${KEYS}`, title: KEYS };
  const shape = { "--ratio": width / height };
  const kind = width > height ? "div.frame.wide" : "div.frame";
  return h(kind, { tabindex: 0, style: shape, ...label, ...handlers }, image, outline);
}

function centered(width, height) {
  const [across, down] = [Math.min(width / 4, height / 8), height / 4];
  const corners = [width / 2 - across, down, width / 2 + across, 3 * down];
  const [x1, y1, x2, y2] = corners.map(Math.round);
  return { x1, y1, x2, y2 };
}

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

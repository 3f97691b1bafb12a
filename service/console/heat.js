// Heat maps: each cell's share in the similarity, laid over its crop.

import { h } from "./dom.js";

const MORE = [255, 122, 26];
const LESS = [40, 120, 255];
const MOST_OPAQUE = 230;
const OUTLIERS = 0.02;

export function heatMaps(scales, subjects) {
  const title = h("div.heading", h("h3", "Heat maps by scale"));
  if (!scales[0].maps.some(Boolean)) {
    const reason =
      "There are none: they need an image, and a model that was not imported as a graph.";
    return h("section.stack", title, h("p.muted", reason));
  }
  const swatch = (color) => h("span.swatch", { style: { background: `rgb(${color})` } });
  const legend = h(
    "p.muted.small",
    swatch(MORE),
    "adds more than the average cell",
    swatch(LESS),
    "less",
  );
  const figures = scales.map((scale) => figure(scale, subjects));
  return h("section.stack", title, h("div.heat", figures), legend);
}

function figure({ bins, maps }, subjects) {
  // Every cell of a true match adds something, so color shows the distance from the average one.
  const cells = maps.filter(Boolean).flat(2);
  const average = cells.reduce((sum, share) => sum + share) / cells.length;
  const distances = cells.map((share) => Math.abs(share - average)).sort((a, b) => b - a);
  const reach = distances[Math.floor(OUTLIERS * cells.length)] || 1;
  const warmth = (share) => (share - average) / reach;
  const layered = maps.map(
    (map, side) => map && h("span", subjects[side].picture(), layer(map, warmth)),
  );
  return h(
    "figure",
    layered,
    h("figcaption.muted.small", bins === 1 ? "Whole" : `${bins} stripes`),
  );
}

function layer(map, warmth) {
  const [width, height] = [map[0].length, map.length];
  const colors = map
    .flat()
    .map(warmth)
    .flatMap((level) => [...(level > 0 ? MORE : LESS), MOST_OPAQUE * Math.min(Math.abs(level), 1)]);
  const canvas = h("canvas", { width, height, role: "img", "aria-label": "Heat map" });
  canvas.getContext("2d").putImageData(new ImageData(Uint8ClampedArray.from(colors), width), 0, 0);
  return canvas;
}

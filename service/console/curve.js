// The calibration curve: what each rate of false matches costs in misses.

import { h, svg, table } from "./dom.js";
import * as format from "./format.js";

const [WIDTH, HEIGHT] = [480, 300];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, 456, 24, 252];
const TICKS = [0, 0.25, 0.5, 0.75, 1];

export function calibration({ source, false_match_rate: rate, identities, crops, curve }) {
  const origin =
    source === "gallery"
      ? `Measured on ${format.crops(crops)} of ${format.identities(identities)} in this gallery.`
      : "The gallery has too few identities to measure, so it uses the model's cautious thresholds.";
  const rows = curve.map((point) => [
    format.percent(point.false_match_rate),
    point.miss_rate === null ? "—" : format.percent(point.miss_rate),
    format.decimal(point.threshold),
  ]);
  const numbers = table(
    null,
    ["Strangers matched", "Known people missed", "Typical threshold"],
    rows,
  );
  return [h("p.muted", origin), h("div.curve", chart(curve, rate), numbers)];
}

/** Misses where they were measured, and else thresholds. */
function chart(curve, rate) {
  const measured = curve.every((point) => point.miss_rate !== null);
  const [title, column, write] = measured
    ? ["Known people missed", "miss_rate", format.percent]
    : ["Threshold", "threshold", format.decimal];
  const rates = curve.map((point) => point.false_match_rate);
  const [least, most] = [Math.min(rate, ...rates), Math.max(rate, ...rates)];
  const x = (value) => LEFT + ((RIGHT - LEFT) * Math.log(value / least)) / Math.log(most / least);
  const y = (value) => BOTTOM - (BOTTOM - TOP) * Math.max(value, 0);
  const points = curve.map((point) => [x(point.false_match_rate), y(point[column])]);
  const label = (words, x, y, anchor = "middle") =>
    svg("text", { x, y, "text-anchor": anchor }, words);
  return svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `${title}, by strangers matched`,
    },
    TICKS.map((tick) => [
      svg("path.rule", { d: `M${LEFT} ${y(tick)}H${RIGHT}` }),
      label(write(tick), LEFT - 8, y(tick) + 4, "end"),
    ]),
    rates.map((each) => label(format.percent(each), x(each), BOTTOM + 18)),
    label("Strangers matched", (LEFT + RIGHT) / 2, HEIGHT - 6),
    svg("g", { transform: "rotate(-90)" }, label(title, -(TOP + BOTTOM) / 2, 12)),
    svg("path.target", { d: `M${x(rate)} ${TOP}V${BOTTOM}` }),
    label("In use", x(rate), TOP - 8),
    svg("polyline", { points: points.join(" ") }),
    points.map(([cx, cy]) => svg("circle", { cx, cy, r: 3.5 })),
  );
}

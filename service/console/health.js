// The service, the gallery and its calibration. Each stands alone, so one refusal hides no other.

import { call } from "./api.js";
import { calibration } from "./curve.js";
import { facts, h, link } from "./dom.js";
import { percent } from "./format.js";
import { loading } from "./states.js";

export function healthPage(gallery) {
  const panel = (title, draw, kind = "") =>
    h(
      `section.panel.stack${kind}`,
      { "aria-label": title },
      h("h2", title),
      loading(h("div.stack"), draw),
    );
  return [
    h("div.heading", h("h1", "Health"), link("API reference", "docs")),
    h(
      "div.health",
      panel("Service", service),
      panel("Gallery", async () => summary(await gallery.get(""))),
      panel("Calibration", async () => calibration(await gallery.get("/calibration")), ".across"),
    ),
  ];
}

async function service() {
  const { version, model, engine, index } = await call("GET", "health");
  const state = await call("GET", "ready").then(
    () => h("span.badge.match", "Ready"),
    (error) => h("span.badge.ambiguous", `Not ready: ${error.message}`),
  );
  return facts({ State: state, Version: version, Model: model, Engine: engine, "Index on": index });
}

function summary(gallery) {
  return facts({
    Identities: gallery.identities.toLocaleString(),
    Crops: gallery.crops.toLocaleString(),
    Model: gallery.model,
    Streams: gallery.streams,
    Images: gallery.keep_images ? "Kept" : "Not kept",
    "Adapted to the site": gallery.adapted ? "Yes" : "No",
    "False match rate": percent(gallery.false_match_rate),
  });
}

// Crops on the screen. A stored image needs the key, so it is fetched and never linked.

import { fill, h } from "./dom.js";
import { announce } from "./states.js";

const waiting = new WeakMap();
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      watcher.unobserve(target);
      waiting.get(target)();
    }
  },
  { rootMargin: "400px" },
);

/** A picture that asks `find` for its image once it is nearly in view. */
export function picture(find) {
  const frame = h("span.picture.waiting");
  waiting.set(frame, async () => {
    try {
      fill(frame, await find());
    } catch (error) {
      frame.title = error.message;
      fill(frame, h("span", "No image"));
      if (error.status && error.status !== 404 && frame.isConnected) {
        announce(`No image: ${error.message}`);
      }
    }
    frame.classList.remove("waiting");
  });
  watcher.observe(frame);
  return frame;
}

export const storedPicture = (gallery, cropId) => picture(() => storedImage(gallery, cropId));

export const cover = (gallery, identity) =>
  picture(async () => storedImage(gallery, (await firstCrops(gallery, identity, 1))[0]?.id));

export async function firstCrops(gallery, identity, limit) {
  return (await gallery.get("/crops", { identity: identity.name, limit })).crops;
}

/** A file as a loaded image. It fails on a format that the browser does not read. */
export function imageOf(file) {
  const src = URL.createObjectURL(file);
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error("the browser cannot show this file"));
    const image = h("img", {
      src,
      alt: "",
      draggable: "false",
      onerror,
      onload: () => resolve(image),
    });
  }).finally(() => URL.revokeObjectURL(src));
}

const storedImage = async (gallery, cropId) => imageOf(await gallery.get(`/crops/${cropId}/image`));

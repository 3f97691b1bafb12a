// A crop to search by or to explain: the fields that send it, and a way to show it.

import { h } from "./dom.js";
import { imageOf, picture, storedPicture } from "./pictures.js";

const SHOWN_PIXELS = 512;

export const stored = (gallery, cropId) => ({
  fields: { crop_id: cropId },
  picture: () => storedPicture(gallery, cropId),
});

/** The service cuts the box itself, so the console gets the answers that any caller would. */
export const uploaded = (file, box) => ({
  fields: { image: file, box },
  picture: () => picture(async () => cut(await imageOf(file), box)),
});

/** A subject as one of the `crops` of a JSON request. */
export async function asJson({ fields }) {
  return fields.image ? { ...fields, image: await dataUrl(fields.image) } : fields;
}

/** A subject as the fields of a multipart request. */
export function asForm({ fields }) {
  return { ...fields, box: fields.box && JSON.stringify(fields.box) };
}

function cut(image, box) {
  if (!box) return image;
  const [width, height] = [box.x2 - box.x1, box.y2 - box.y1];
  const canvas = h("canvas", { width: SHOWN_PIXELS / 2, height: SHOWN_PIXELS });
  const pen = canvas.getContext("2d");
  pen.drawImage(image, box.x1, box.y1, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function dataUrl(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

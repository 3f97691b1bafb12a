// Taking a picture that is dropped, pasted or picked.

import { boxDrawer } from "./box.js";
import { button, fill, h } from "./dom.js";
import { imageOf } from "./pictures.js";
import { uploaded } from "./subjects.js";

let takeFile; // Of the picker that was made last, since only that one can be on the page.

addEventListener("paste", (event) => takeFile?.(event.clipboardData.files[0]));
addEventListener("drop", (event) => takeFile?.(event.dataTransfer.files[0]));

/** `chosen` gets each subject, and whether it looks like a whole frame that still needs a box. */
export function picker(first, chosen) {
  const input = h("input", { type: "file", accept: "image/*", hidden: true });
  const stage = h("div.stage", first?.picture() ?? h("p", "Drop or paste a crop or a frame"));
  const hint = h("p.muted.small", { hidden: true }, "Drag on the picture to box one person.");
  const element = h(
    "div.stack",
    stage,
    hint,
    input,
    button("Choose a picture", () => input.click()),
  );
  let newest;

  takeFile = async (file) => {
    if (!file || !element.isConnected || document.querySelector("dialog")) return;
    newest = file;
    // The service reads some formats that a browser does not, and explains those that it refuses.
    const image = await imageOf(file).catch(() => null);
    if (file !== newest) return;
    const boxed = (box) => {
      if (file === newest) chosen(uploaded(file, box), !box && shown.matches(".wide"));
    };
    const shown = image ? boxDrawer(image, boxed) : h("p", "The browser cannot show this file");
    fill(stage, shown);
    hint.hidden = !image;
    boxed();
  };
  input.addEventListener("change", () => {
    takeFile(input.files[0]);
    input.value = ""; // So that the same file may be picked again.
  });
  return element;
}

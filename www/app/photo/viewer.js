// A dialog that shows the picture as it was taken.

import { make } from "../page.js";
import { say } from "../words.js";

const LONGEST = 1400;

/**
 * @param {Blob} file
 * @param {string} title
 * @returns The `context` draws in the picture's own pixels. What is put in the `frame` lies over it.
 */
export async function showPicture(file, title) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const scale = Math.min(1, LONGEST / Math.max(width, height));
  const canvas = make("canvas", { width: width * scale, height: height * scale });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(scale, scale);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0);
  bitmap.close();

  const frame = make("div", { className: "photo-frame" }, canvas);
  frame.style.setProperty("--ratio", String(width / height));
  const close = make("button", { type: "submit" }, say("page-close"));
  const heading = make("form", { method: "dialog", className: "heading" });
  heading.append(make("h2", {}, title), close);
  const dialog = make("dialog", { className: "photo-viewer" }, heading, frame);
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, frame, context, width, height };
}

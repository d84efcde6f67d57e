// Lets the user show where the grid is.

import { enable, make } from "../page.js";
import { reason, say } from "../words.js";
import { showPicture } from "./viewer.js";

/** @import { Point } from "../../lib/photo/types.js" */

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(width: number, height: number) => Point[]} */
function middleSquare(width, height) {
  const half = 0.4 * Math.min(width, height);
  const signs = [-1, 1, 1, -1];
  return signs.map((x, at) => [width / 2 + x * half, height / 2 + (at < 2 ? -half : half)]);
}

/**
 * @param {Blob} file
 * @param {(corners: Point[]) => Promise<void>} read If it fails, the dialog says why and stays.
 * @param {Point[]} [start]
 * @param {string} [cause]
 */
export async function askForCorners(file, read, start, cause = "") {
  const { dialog, frame, width, height } = await showPicture(file, say("page-photo-corners"));
  const corners = [...(start ?? middleSquare(width, height))];
  const [drawing, outline] = ["svg", "polygon"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
  drawing.append(outline);

  const handles = corners.map((corner, at) => {
    const handle = make("button", { type: "button", className: "photo-handle" });
    handle.setAttribute("aria-label", say("page-photo-corner", { number: at + 1 }));
    /** @type {(x: number, y: number) => void} */
    const move = (x, y) => {
      corners[at] = [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
      handle.style.left = `${(100 * corners[at][0]) / width}%`;
      handle.style.top = `${(100 * corners[at][1]) / height}%`;
      outline.setAttribute("points", corners.join(" "));
    };
    handle.onpointerdown = (down) => {
      const [x, y] = corners[at];
      const scale = width / frame.clientWidth;
      handle.setPointerCapture(down.pointerId);
      handle.onpointermove = ({ clientX, clientY }) =>
        move(x + (clientX - down.clientX) * scale, y + (clientY - down.clientY) * scale);
    };
    handle.addEventListener("lostpointercapture", () => {
      handle.onpointermove = null;
    });
    handle.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = Math.max(width, height) * (event.shiftKey ? 0.05 : 0.005);
      move(corners[at][0] + arrow[0] * step, corners[at][1] + arrow[1] * step);
    };
    move(...corner);
    return handle;
  });
  frame.append(drawing, ...handles);

  const warning = make("p", { className: "warning" }, cause);
  warning.setAttribute("role", "alert");
  const button = make("button", { type: "button", className: "primary" }, say("page-photo-read"));
  button.onclick = async () => {
    enable(button, false);
    warning.textContent = "";
    await read([...corners]).catch((error) => warning.append(reason(error)));
    enable(button, true);
  };
  dialog.append(make("p", { className: "soft" }, say("page-photo-drag")), button, warning);
}

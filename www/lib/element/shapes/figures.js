// The rules as in print. The solver gives the figures, and the styles say how each ink looks.

import { range } from "../state/puzzle.js";
import { svg } from "../view/dom.js";

/** @import { Puzzle } from "../../types.js" */

/**
 * A path or a label, where a cell is 100 wide.
 * @typedef {{ ink?: string, paint?: Paint, fill?: string, d?: string, text?: string, x?: number,
 *   y?: number, size?: number }} Figure
 * @typedef {{ stroke: string, fill: string, width: number, opacity: number, layer: number }} Paint
 */

/** @type {(figure: Figure) => boolean} Whether it lies under the digits. */
export const liesUnder = ({ ink, paint }) =>
  paint ? paint.layer < 5 : ink === "shade" || ink === "guide";

/** @type {(colour?: string) => string} */
const themed = (colour = "none") => (/^#|none/.test(colour) ? colour : `var(--${colour})`);

/** @param {Figure} figure */
export function drawFigure({ ink = "painted", paint, fill, d, text = "", x, y, size }) {
  const shape = /** @type {SVGElement} */ (
    d === undefined
      ? svg("text", { class: ink, x, y, "font-size": size }, text)
      : svg("path", { class: ink, d })
  );
  if (ink === "painted") {
    Object.assign(shape.style, {
      fill: themed(paint?.fill ?? fill),
      stroke: themed(paint?.stroke),
      strokeWidth: paint?.width,
      opacity: paint && paint.opacity / 100,
    });
  }
  return shape;
}

/** @type {(puzzle: Puzzle) => Figure[]} Ruled paper, for while the solver is downloading. */
export function sketch({ size, rules, grids }) {
  if (grids) return [];
  /** @param {number[]} places */
  const lines = (places) => places.map((at) => `M0 ${at}00H${size}00M${at}00 0V${size}00`).join("");
  return [
    { ink: "thin", d: lines(range(size, 1)) },
    { ink: "thick", d: lines(size === 9 && !rules ? [0, 3, 6, 9] : [0, size]) },
  ];
}

// The small digits in cells. A cell is 100 wide.

import { symbolsOf, widthOf } from "../state/puzzle.js";
import { svg } from "../view/dom.js";

/** @import { Candidate, Puzzle } from "../../types.js" */

/**
 * Where a board's small digits stand, and how to draw them.
 * @param {Puzzle} puzzle
 * @param {boolean} cornerLabels Whether they must leave a corner free.
 */
export function marksOn(puzzle, cornerLabels) {
  const [{ size }, columns] = [puzzle, widthOf(puzzle)];
  const symbols = symbolsOf(puzzle);
  const across = Math.ceil(size ** 0.5);
  const down = Math.ceil(size / across);
  const width = (cornerLabels ? 66 : 87) / across;

  /** @type {(mark: Candidate) => [x: number, y: number]} */
  const centre = ({ cell, digit }) => [
    (cell % columns) * 100 + 50 + (((digit - 1) % across) - (across - 1) / 2) * width,
    Math.floor(cell / columns) * 100 +
      (cornerLabels ? 58 : 50) +
      (Math.floor((digit - 1) / across) - (down - 1) / 2) * width,
  ];
  /**
   * One node for all, with a place for each character: a large board has thousands.
   * @type {(cell: number, digits: number[], look?: string) => Element}
   */
  const write = (cell, digits, look = "mark") => {
    const places = digits.flatMap((digit) => {
      const [x, y] = centre({ cell, digit });
      const shifts = puzzle.decimal && digit > 9 ? [-0.22, 0.22] : [0];
      return shifts.map((shift) => [x + shift * width, y + 0.34 * width].map(Math.round));
    });
    const [x, y] = [0, 1].map((way) => places.map((place) => place[way]).join(" "));
    const text = digits.map((digit) => symbols[digit - 1]).join("");
    return svg(
      "text",
      { class: look, x, y, "font-size": width * (puzzle.decimal ? 0.8 : 0.95) },
      text,
    );
  };
  return { width, centre, write };
}

// The small digits in cells. A cell is 100 wide.

import { symbolsOf } from "../state/puzzle.js";
import { svg } from "../view/dom.js";

/** @import { Candidate, Puzzle } from "../../types.js" */

/**
 * Where a board's small digits stand, and how to draw them.
 * @param {Puzzle} puzzle
 * @param {boolean} cornerLabels Whether they must leave a corner free.
 */
export function marksOn(puzzle, cornerLabels) {
  const { size } = puzzle;
  const symbols = symbolsOf(puzzle);
  const across = Math.ceil(size ** 0.5);
  const down = Math.ceil(size / across);
  const width = (cornerLabels ? 66 : 87) / across;

  /** @type {(mark: Candidate) => [x: number, y: number]} */
  const centre = ({ cell, digit }) => [
    (cell % size) * 100 + 50 + (((digit - 1) % across) - (across - 1) / 2) * width,
    Math.floor(cell / size) * 100 +
      (cornerLabels ? 58 : 50) +
      (Math.floor((digit - 1) / across) - (down - 1) / 2) * width,
  ];
  /** @type {(mark: Candidate, isLit?: boolean) => Element} */
  const digit = (mark, isLit) => {
    const [x, y] = centre(mark);
    const place = {
      class: isLit ? "mark lit" : "mark",
      x,
      y: y + width * 0.34,
      "font-size": width * 0.95,
    };
    return svg("text", place, symbols[mark.digit - 1]);
  };
  return { width, centre, digit };
}

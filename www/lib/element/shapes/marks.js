// The small digits in cells, and the evidence of a step. A cell is 100 wide.

import { symbolsOf } from "../state/puzzle.js";
import { svg } from "../view/dom.js";

/** @import { Candidate, Puzzle, Step } from "../../types.js" */

/** @type {(kind: string, d: string) => Element} */
const path = (kind, d) => svg("path", { class: kind, d });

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
  const r = width * 0.55;

  /** @type {(mark: Candidate) => [x: number, y: number]} */
  const centre = ({ cell, digit }) => [
    (cell % size) * 100 + 50 + (((digit - 1) % across) - (across - 1) / 2) * width,
    Math.floor(cell / size) * 100 +
      (cornerLabels ? 58 : 50) +
      (Math.floor((digit - 1) / across) - (down - 1) / 2) * width,
  ];
  /** @type {(mark: Candidate) => Element} */
  const digit = (mark) => {
    const [x, y] = centre(mark);
    const place = { class: "mark", x, y: y + width * 0.34, "font-size": width * 0.95 };
    return svg("text", place, symbols[mark.digit - 1]);
  };
  /** @type {(mark: Candidate, role: string) => Element} A shape a role: none is told by colour alone. */
  const token = (mark, role) => {
    const [x, y] = centre(mark);
    const rx = role === "fin" ? 2 : r;
    const shape = svg("rect", { x: x - r, y: y - r, width: 2 * r, height: 2 * r, rx });
    const strike = role === "out" ? `M${x - r} ${y + r}L${x + r} ${y - r}` : "";
    return svg("g", { class: `token ${role}` }, shape, digit(mark), path("", strike));
  };
  /** @type {(link: Step["links"][0]) => Element} A bowed arrow, clear of the digits at its ends. */
  const arrow = ({ from, to, strong }) => {
    const [[x, y], [endX, endY]] = [centre(from), centre(to)];
    const length = Math.hypot(endX - x, endY - y);
    const turn = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    const tip = Math.max(length - r - 2, r);
    const d = `M${r} 0Q${length / 2} ${length / 10} ${tip} 2`;
    const place = { class: "link", transform: `translate(${x} ${y})rotate(${turn})` };
    const head = path("head", `M${tip} 2l-13 9l-2-13z`);
    return svg("g", place, path(strong ? "strong" : "weak", d), head);
  };

  return {
    /** @type {(cell: number, digits: number[], lit?: number) => Element[]} */
    cell: (cell, digits, lit) =>
      digits.map((at) =>
        at === lit ? token({ cell, digit: at }, "lit") : digit({ cell, digit: at }),
      ),
    /** @type {(step: Partial<Step>) => Element[]} */
    step: ({ links = [], candidates = [], eliminations = [], placements = [] }) => [
      ...links.map(arrow),
      ...candidates.map((mark) => token(mark, mark.role)),
      ...eliminations.map((mark) => token(mark, "out")),
      ...placements.map((mark) => token(mark, "placed")),
    ],
  };
}

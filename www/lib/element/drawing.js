// The SVG over the cells: the rules as in print, pencil marks, and the evidence of a step.

import { svg } from "./dom.js";
import { CELL, corner, markCentre, markWidth, outline, regionsOf } from "./geometry.js";
import { range, symbolsOf } from "./puzzle.js";

/** @import { Candidate, Puzzle, Step } from "../types.js" */

/** @type {(kind: string, d: string) => Element} */
const path = (kind, d) => svg("path", { class: kind, d });

/** @type {(puzzle: Puzzle, numbersRegions: boolean) => Element[]} */
export function drawRules(puzzle, numbersRegions) {
  const { size, rules: { cages = [], extraRegions = [], diagonals } = {} } = puzzle;
  const side = size * CELL;
  const cells = range(size * size);
  const regions = regionsOf(puzzle);
  const tagSize = Math.min(26, 8 + 2 * size);
  /** @type {(cell: number, label: string | number) => Element} */
  const tag = (cell, label) => {
    const [x, y] = corner(size, cell);
    return svg(
      "text",
      { class: "sum", x: x + 7, y, dy: "1.05em", "font-size": tagSize },
      String(label),
    );
  };
  /** @type {(groups: number[][], inset: number) => string} */
  const around = (groups, inset) => groups.map((group) => outline(size, group, inset)).join("");
  const boxes = [...new Set(regions)].map((n) => cells.filter((cell) => regions[cell] === n));
  const lines = range(size, 1).map((n) => `M0 ${n * CELL}H${side}M${n * CELL} 0V${side}`);
  const falling = diagonals && diagonals !== "up" ? `M0 0L${side} ${side}` : "";
  const rising = diagonals && diagonals !== "down" ? `M0 ${side}L${side} 0` : "";
  const shaded = extraRegions.flat().map((n) => `M${corner(size, n)}h${CELL}v${CELL}h-${CELL}z`);
  const caged = cages.map((cage) => cage.cells);
  return [
    path("shade", shaded.join("")),
    path("thin", lines.join("") + around(extraRegions, 4)),
    path("diagonal", falling + rising),
    path("thick", around(boxes, 0)),
    path("cage", around(caged, 10)),
    ...(numbersRegions
      ? cells.map((cell) => tag(cell, regions[cell] + 1))
      : cages.map((cage) => tag(Math.min(...cage.cells), cage.sum))),
  ];
}

/** @type {(puzzle: Puzzle, marks: number[][], step?: Partial<Step>) => Element[]} */
export function drawMarks(puzzle, marks, step = {}) {
  const symbols = symbolsOf(puzzle);
  const width = markWidth(puzzle);
  const r = width * 0.55;
  /** @type {(mark: Candidate) => Element} */
  const digit = (mark) => {
    const [x, y] = markCentre(puzzle, mark);
    const place = { class: "mark", x, y, dy: ".36em", "font-size": width * 0.95 };
    return svg("text", place, symbols[mark.digit - 1]);
  };
  // Each role has its own shape, so that none is told by colour alone.
  /** @type {(mark: Candidate, role: string) => Element} */
  const token = (mark, role) => {
    const [x, y] = markCentre(puzzle, mark);
    const rx = role === "fin" ? 2 : r;
    const shape = svg("rect", { x: x - r, y: y - r, width: 2 * r, height: 2 * r, rx });
    const strike = role === "out" ? `M${x - r} ${y + r}L${x + r} ${y - r}` : "";
    return svg("g", { class: `token ${role}` }, shape, digit(mark), path("", strike));
  };
  /** @type {(link: Step["links"][0]) => Element} A bowed arrow, clear of the digits at its ends. */
  const arrow = ({ from, to, strong }) => {
    const [[x, y], [endX, endY]] = [markCentre(puzzle, from), markCentre(puzzle, to)];
    const length = Math.hypot(endX - x, endY - y);
    const turn = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    const tip = Math.max(length - r - 2, r);
    const d = `M${r} 0Q${length / 2} ${length / 10} ${tip} 2`;
    const place = { class: "link", transform: `translate(${x} ${y})rotate(${turn})` };
    const head = path("head", `M${tip} 2l-13 9l-2-13z`);
    return svg("g", place, path(strong ? "strong" : "weak", d), head);
  };
  return [
    ...marks.flatMap((digits, cell) => digits.map((mark) => digit({ cell, digit: mark }))),
    ...(step.links ?? []).map(arrow),
    ...(step.candidates ?? []).map((mark) => token(mark, mark.role)),
    ...(step.eliminations ?? []).map((mark) => token(mark, "out")),
    ...(step.placements ?? []).map((mark) => token(mark, "placed")),
  ];
}

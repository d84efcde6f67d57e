// Where things are drawn. A cell is `CELL` units wide.

import { range } from "./puzzle.js";

/** @import { Candidate, Puzzle } from "../types.js" */

export const CELL = 100;

/** @type {(size: number) => [number, number][]} Box shapes, the one meant by default first. */
export const boxShapes = (size) =>
  range(size - 2, 2)
    .filter((rows) => size % rows === 0)
    .map((rows) => /** @type {[number, number]} */ ([rows, size / rows]))
    .sort((a, b) => a[0] + a[1] - b[0] - b[1]);

/** @type {(puzzle: Puzzle) => number[]} Per cell, the number of its box or jigsaw region. */
export function regionsOf({ size, rules }) {
  const [rows, columns] = rules?.box ?? boxShapes(size)[0] ?? [1, size];
  /** @type {(cell: number) => number} */
  const box = (cell) => Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns);
  return rules?.regions ?? range(size * size).map(box);
}

/** @type {(size: number, cell: number) => [x: number, y: number]} */
export const corner = (size, cell) => [(cell % size) * CELL, Math.floor(cell / size) * CELL];

/**
 * The path around a group of cells, `inset` inside their edges.
 * @type {(size: number, cells: number[], inset: number) => string}
 */
export function outline(size, cells, inset) {
  let path = "";
  for (const cell of cells) {
    const [x, y] = corner(size, cell);
    /** @type {(right: number, down: number) => boolean} */
    const has = (right, down) => {
      const column = (cell % size) + right;
      return column >= 0 && column < size && cells.includes(cell + down * size + right);
    };
    for (let side = 0, dx = 1, dy = 0; side < 4; side++, [dx, dy] = [-dy, dx]) {
      if (has(dx, dy)) continue;
      // An edge stops short at an outer corner, and runs on at an inner one.
      const ends = [-1, 1].map((way) => {
        const [ax, ay] = [-dy * way, dx * way];
        const along = CELL / 2 + (has(ax, ay) ? (has(ax + dx, ay + dy) ? inset : 0) : -inset);
        const out = CELL / 2 - inset;
        return [x + CELL / 2 + dx * out + ax * along, y + CELL / 2 + dy * out + ay * along];
      });
      path += `M${ends[0]}L${ends[1]}`;
    }
  }
  return path;
}

/** @type {(puzzle: Puzzle) => number} The room for one pencil mark. */
export const markWidth = ({ size, rules }) => (rules?.cages ? 64 : 86) / Math.ceil(size ** 0.5);

/** @type {(puzzle: Puzzle, mark: Candidate) => [x: number, y: number]} */
export function markCentre(puzzle, { cell, digit }) {
  const across = Math.ceil(puzzle.size ** 0.5);
  const down = Math.ceil(puzzle.size / across);
  const [x, y] = corner(puzzle.size, cell);
  const width = markWidth(puzzle);
  const belowSum = puzzle.rules?.cages ? 8 : 0;
  return [
    x + CELL / 2 + (((digit - 1) % across) - (across - 1) / 2) * width,
    y + CELL / 2 + belowSum + (Math.floor((digit - 1) / across) - (down - 1) / 2) * width,
  ];
}

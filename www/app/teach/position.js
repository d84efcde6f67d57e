// Positions on the way through a list of steps.

import { cellsOf, digitAt } from "../../lib/element/state/puzzle.js";
import { place } from "../grids.js";
import { recordOf, tab } from "../keeping.js";
import { withoutProgress } from "../library/entry.js";
import { solver } from "../page.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */

/** @type {(start: string, steps: Step[], index: number) => string} The grid before a step. */
export const digitsBefore = (start, steps, index) =>
  steps
    .slice(0, index)
    .flatMap((step) => step.placements)
    .reduce(place, start);

/** @type {(puzzle: Puzzle, digits: string, marks?: number[][]) => Puzzle} */
export function puzzleAt(puzzle, digits, marks) {
  const entries = digits.replace(/./g, (digit, cell) =>
    digitAt(puzzle.givens, cell) ? "." : digit,
  );
  return { ...withoutProgress(puzzle), entries, ...(marks && { marks }) };
}

/** @param {Puzzle} position Opens it as a game, whose notes count as all the candidates left. */
export function playFrom(position) {
  const whole = cellsOf(position).filter((cell) => position.marks?.[cell].length);
  const afresh = {
    pen: "answer",
    cursor: whole[0] ?? 0,
    run: "",
    selection: [],
    past: [],
    future: [],
  };
  const resume = { ...Object(solver.record.resume), ...afresh, whole };
  return tab.open({ ...recordOf(position, "play"), resume });
}

/** The board as the solver should read it: only whole notes say what a cell can be. */
export function playersPosition() {
  const { puzzle, resume } = solver.record;
  const { whole = [] } = Object(resume);
  const marks = puzzle.marks?.map((marks, cell) => (whole.includes(cell) ? marks : []));
  return { ...puzzle, marks };
}

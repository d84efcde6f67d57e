// How taps and strokes choose the cells of a clue, for each form of rule.

import { placeOf } from "../state/puzzle.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { Variant } from "./clues.js" */

/**
 * A clue in the making.
 * @typedef {object} Draft
 * @property {number[][]} groups Its cells in order. Touches go to the last group.
 * @property {string} typed
 * @property {number} at The cell last touched.
 * @property {boolean} isStroke Whether more than taps made it.
 * @property {number} [index] The clue that it stands in for.
 */

/** @typedef {Variant["form"]} Form */

/** @type {(form: Form) => boolean} Whether two cells place a clue. */
export const isPair = (form) => ["edge", "corner", "side", "diagonal"].includes(form);

/** @type {(cell: number) => Draft} */
export const draftAt = (cell) => ({ groups: [[cell]], typed: "", at: cell, isStroke: false });

/** @type {(draft: Draft) => number[]} */
export const lastGroup = ({ groups }) => groups[groups.length - 1];

/** @type {(draft: Draft, cells: number[], at: number, isStroke: boolean) => Draft} */
const withGroup = ({ groups, typed }, cells, at, isStroke) => ({
  groups: [...groups.slice(0, -1), cells],
  typed,
  at,
  isStroke,
});

/** @type {(puzzle: Puzzle, one: number, other: number) => boolean} By a side or a corner. */
function areNeighbours(puzzle, one, other) {
  const [a, b] = [placeOf(puzzle, one), placeOf(puzzle, other)];
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
}

/**
 * The draft after a tap, or nothing if the tap begins another clue.
 * @param {Draft} draft
 * @param {number} cell
 * @param {{ form: Form, puzzle: Puzzle, isKey: boolean }} how A key goes on where a finger would
 *   begin again, since it cannot drag across a corner.
 * @returns {Draft | undefined}
 */
export function tapped(draft, cell, { form, puzzle, isKey }) {
  const cells = lastGroup(draft);
  const last = cells[cells.length - 1];
  const next = (/** @type {number[]} */ group) => withGroup(draft, group, cell, isKey);
  if (draft.typed || draft.index !== undefined || form === "mark") return undefined;
  const hasEnded = draft.isStroke && !isKey;
  if (form === "groups" && hasEnded && cells.length) {
    return { ...draftAt(cell), groups: [...draft.groups, [cell]] };
  }
  if (form === "area" || form === "groups") {
    return next(cells.includes(cell) ? cells.filter((it) => it !== cell) : [...cells, cell]);
  }
  if (hasEnded || (isPair(form) && cells.length > 1)) return undefined;
  if (cell === last) return next(cells.slice(0, -1));
  const mayLeap = isKey || form === "side" || form === "diagonal" || !cells.length;
  return mayLeap || areNeighbours(puzzle, last, cell) ? next([...cells, cell]) : undefined;
}

/** @type {(draft: Draft, cell: number, form: Form) => Draft} */
export function dragged(draft, cell, form) {
  const chosen = lastGroup(draft);
  const next = (/** @type {number[]} */ group) => withGroup(draft, group, cell, true);
  if (form === "area" || form === "mark") return next([...new Set([...chosen, draft.at, cell])]);
  // What looked like a second tap was the start of a stroke.
  const beginsHere = !draft.isStroke && chosen.length < 3 && form !== "groups";
  const cells = beginsHere || !chosen.length ? [draft.at] : chosen;
  if (cell === cells[cells.length - 2]) return next(cells.slice(0, -1));
  if (isPair(form)) return next(form === "corner" || cells.length < 2 ? [cells[0], cell] : cells);
  return next(form === "groups" && cells.includes(cell) ? cells : [...cells, cell]);
}

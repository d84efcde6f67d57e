// Draws cages. A sum goes into the puzzle as it is typed, so there is no draft to lose, and a
// selection is either one whole cage or cells of none, so no stroke can damage a neighbour.

import { plainForm } from "../state/characters.js";
import { cellFrom } from "../state/puzzle.js";
import { cursorOf } from "../state/state.js";
import { setRules } from "./rules.js";
import { meet, targetOf, touched } from "./selection.js";

/** @import { Cage } from "../../types.js" */
/** @import { Moves } from "../state/reduce.js" */
/** @import { State } from "../state/state.js" */

/** @type {(state: State, cells?: number[]) => Cage | undefined} */
export const cageAt = (state, cells = targetOf(state)) =>
  state.puzzle.rules?.cages?.find((cage) => meet(cage.cells, cells));

/** @type {(state: State, figures: string) => State} No figures, no cage. */
function withSum(state, figures) {
  const all = state.puzzle.rules?.cages ?? [];
  const old = cageAt(state);
  const cage = { ...old, sum: Number(figures), cells: old?.cells ?? targetOf(state) };
  const list = old ? all.map((other) => (other === old ? cage : other)) : [...all, cage];
  const changes = { selection: cage.cells, gesture: { base: state, figures } };
  return setRules(state, { cages: list.filter(({ sum }) => sum) }, changes);
}

/** @type {(state: State, cell: number, dragged: boolean) => State} */
function touch(state, cell, dragged) {
  const [met, held] = [cageAt(state, [cell]), cageAt(state, state.selection)];
  const moved = { ...state, cursor: cell, run: "" };
  if (dragged && (met || held)) return moved;
  return { ...moved, selection: met?.cells ?? touched(held ? [] : state.selection, cell, dragged) };
}

/** @type {Moves} */
export function cages(state, action, _, gesture) {
  const { size } = state.puzzle;
  const base = gesture?.base ?? state;
  const held = cageAt(state, state.selection);
  /** @type {(figures: string) => boolean} */
  const isSum = (figures) => /^[1-9]\d*$/.test(figures) && +figures <= (size * (size + 1)) / 2;
  switch (action.type) {
    case "touch":
      return touch(state, action.cell, action.dragged);
    case "move": {
      const cursor = cellFrom(state.puzzle, action.cell);
      if (!held || held.cells.includes(cursor)) return undefined;
      return { ...state, cursor, run: "", selection: [] };
    }
    case "character": {
      const figure = plainForm(action.character);
      if (figure === " ") return touch(state, cursorOf(state), false);
      const figures = [(gesture?.figures ?? "") + figure, figure].find(isSum);
      return figures ? withSum(base, figures) : state;
    }
    case "sum":
      return !action.figures || isSum(action.figures) ? withSum(base, action.figures) : state;
    case "erase":
      return withSum(base, String(cageAt(state)?.sum ?? "").slice(0, -1));
    case "delete":
      return {
        ...withSum(state, ""),
        gesture: undefined,
        ...(!cageAt(state) && { selection: [] }),
      };
    case "enter":
      return held ? { ...state, selection: [] } : state;
    default:
      return undefined;
  }
}

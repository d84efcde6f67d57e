// Paints jigsaw regions. A stroke is one step of the history.

import { digitOf, plainForm } from "../state/characters.js";
import { ALPHABET, range } from "../state/puzzle.js";
import { cursorOf } from "../state/state.js";
import { setRules } from "./rules.js";
import { sorted } from "./selection.js";

/** @import { Facts, Moves } from "../state/reduce.js" */
/** @import { State } from "../state/state.js" */

/** @type {(state: State, facts: Facts) => number[]} Per cell, its region. Empty until known. */
export const mapOf = ({ puzzle }, { regions }) => puzzle.rules?.regions ?? regions ?? [];

/** @type {(state: State, facts: Facts) => number[]} A puzzle from elsewhere numbers them at will. */
export function brushesOf(state, facts) {
  const { size } = state.puzzle;
  return sorted([...new Set([...mapOf(state, facts), ...range(size)])].slice(0, size));
}

/** @type {(state: State, facts: Facts) => number} */
export function brushOf(state, facts) {
  const brushes = brushesOf(state, facts);
  return brushes.find((region) => region === state.brush) ?? brushes[0];
}

/** @type {Moves} */
export function regions(state, action, facts, gesture) {
  const map = mapOf(state, facts);
  /** @type {(base: State, cell: number, brush: number, changes: Partial<State>) => State} */
  function paint(base, cell, brush, changes) {
    const next = { brush, run: "", ...changes };
    if ((map[cell] ?? brush) === brush) return { ...state, ...next };
    const painted = map.map((old, at) => (at === cell ? brush : old));
    return setRules(base, { box: undefined, regions: painted }, next);
  }
  switch (action.type) {
    case "brush":
      return { ...state, brush: action.region };
    case "touch": {
      const base = (action.dragged && gesture?.base) || state;
      const stroke = { cursor: action.cell, gesture: { base, figures: "" } };
      return paint(base, action.cell, brushOf(state, facts), stroke);
    }
    case "character": {
      const cell = cursorOf(state);
      const character = plainForm(action.character);
      if (character === " ") return paint(state, cell, brushOf(state, facts), {});
      const typed = digitOf([...ALPHABET], character) - 1;
      if (!brushesOf(state, facts).includes(typed)) return state;
      if (cell < state.cursor) return { ...state, notice: { kind: "end" } };
      return paint(state, cell, typed, { cursor: cell + 1 });
    }
    default:
      return undefined;
  }
}

// Draws extra regions. A selection becomes one as soon as it has a cell for every digit.

import { same } from "../state/puzzle.js";
import { cursorOf } from "../state/state.js";
import { setRules } from "./rules.js";
import { meet, sorted, targetOf, touched } from "./selection.js";

/** @import { Moves } from "../state/reduce.js" */
/** @import { State } from "../state/state.js" */

/** @type {(state: State, cell: number, dragged: boolean) => State} */
function touch(state, cell, dragged) {
  const { size, rules: { extraRegions: all = [] } = {} } = state.puzzle;
  const isDone = state.selection.length === size;
  const moved = { cursor: cell, run: "" };
  if (isDone && dragged) return { ...state, ...moved };
  const goesOn = !isDone || state.selection.includes(cell);
  const selection = touched(goesOn ? state.selection : [], cell, dragged);
  const isEdited = (/** @type {number[]} */ cells) =>
    same(sorted(cells), selection) || (goesOn && same(sorted(cells), state.selection));
  const others = all.filter((cells) => !isEdited(cells));
  const extraRegions = selection.length === size ? [...others, selection] : others;
  return setRules(state, { extraRegions }, { ...moved, selection });
}

/** @type {Moves} */
export function extraRegions(state, action) {
  switch (action.type) {
    case "touch":
      return touch(state, action.cell, action.dragged);
    case "character":
      return action.character.trim() ? state : touch(state, cursorOf(state), false);
    case "enter":
      return state.selection.length === state.puzzle.size ? { ...state, selection: [] } : state;
    case "erase":
    case "delete": {
      const all = state.puzzle.rules?.extraRegions ?? [];
      const exact = all.find((cells) => same(sorted(cells), state.selection));
      const kept = all.filter((cells) => (exact ? cells !== exact : !meet(cells, targetOf(state))));
      return setRules(state, { extraRegions: kept }, { selection: [] });
    }
    default:
      return undefined;
  }
}

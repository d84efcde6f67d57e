// A setter's moves: the settings of the grid, and whatever the tool in hand makes of the rest.

import { cages } from "../tools/cages.js";
import { extraRegions } from "../tools/extra-regions.js";
import { regions } from "../tools/regions.js";
import { removeClue, resized, setRules, withSymbols } from "../tools/rules.js";
import { variant } from "../tools/variant.js";
import { commit, replace } from "./history.js";

/** @import { Moves } from "./reduce.js" */
/** @import { Pen } from "./state.js" */

/** @type {Partial<Record<Pen, Moves>>} */
export const TOOLS = { cages, regions, extraRegions, variant };

/** With a tool in hand, these write no clue. */
const KEYS = ["character", "digit", "skip", "erase", "delete"];

/** @type {Moves} */
export function setting(state, action, facts, gesture) {
  const tool = TOOLS[state.pen];
  switch (action.type) {
    case "rules":
      return setRules(state, action.rules);
    case "variant":
      return { ...state, pen: "variant", variant: action.key, selection: [] };
    case "removeClue":
      return removeClue(state, action.key, action.index);
    case "symbols":
      return commit(state, { puzzle: withSymbols(state.puzzle, action.symbols) });
    case "size":
      if (action.size === state.puzzle.size) return state;
      return replace(state, resized(state.puzzle, action.size, action.regions), { drawn: true });
    case "escape":
      return state.selection.length ? { ...state, selection: [] } : { ...state, pen: "clue" };
    default:
      if (!tool) return undefined;
      return (
        tool(state, action, facts, gesture) ?? (KEYS.includes(action.type) ? state : undefined)
      );
  }
}

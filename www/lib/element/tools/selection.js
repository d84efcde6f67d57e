// What the tools that choose a group of cells share.

import { cursorOf } from "../state/state.js";

/** @import { State } from "../state/state.js" */

/** @type {(cells: number[], others: number[]) => boolean} */
export const meet = (cells, others) => cells.some((cell) => others.includes(cell));

/** @type {(cells: number[]) => number[]} */
export const sorted = (cells) => [...cells].sort((a, b) => a - b);

/** @type {(cells: number[], cell: number, dragged: boolean) => number[]} A tap toggles; a drag adds. */
export function touched(cells, cell, dragged) {
  if (!cells.includes(cell)) return sorted([...cells, cell]);
  return dragged ? cells : cells.filter((other) => other !== cell);
}

/** @type {(state: State) => number[]} The selection, or failing that the cursor's cell. */
export const targetOf = (state) => (state.selection.length ? state.selection : [cursorOf(state)]);

// Taps and drags that draw on the board.

import { isCell, widthOf } from "../state/puzzle.js";

/** @import { Session } from "../session.js" */
/** @import { Variant } from "../tools/clues.js" */

/** Points are taken this often in a cell's width, since a quick swipe sends few events. */
const SAMPLES = 4;
/** From a cell's middle, across plus down. A line that cuts a corner further out misses the cell. */
const REACH = 0.63;

/**
 * The first two cells of the row, column or diagonal that a tap in the margin looks along.
 * @type {(place: number[], size: number, isSlanted: boolean) => number[][]}
 */
function inwards(place, size, isSlanted) {
  const way = place.map((at) => {
    if (at < 0 || at >= size) return at < 0 ? 1 : -1;
    return isSlanted ? (at < size / 2 ? 1 : -1) : 0;
  });
  if (!isSlanted && way.every(Boolean)) return [];
  return [1, 2].map((steps) => place.map((at, axis) => at + steps * way[axis]));
}

/**
 * @param {Session} session
 * @param {() => Variant["form"] | undefined} formInHand
 * @returns {(event: PointerEvent, inputs: HTMLInputElement[]) => void}
 */
export function strokes(session, formInHand) {
  let last = [0, 0];
  let isOutside = false;
  return (event, inputs) => {
    const { puzzle } = session.state;
    const [columns, form] = [widthOf(puzzle), formInHand()];
    const grid = /** @type {HTMLElement} */ (event.currentTarget);
    const isDown = event.type === "pointerdown";
    if (isDown ? event.button || !event.isPrimary : !grid.hasPointerCapture(event.pointerId))
      return;
    /** @type {(place: number[]) => number} */
    const cellAt = ([column, row]) => {
      const cell = row * columns + column;
      return column >= 0 && column < columns && isCell(puzzle, cell) ? cell : -1;
    };
    /** @type {(cell: number, dragged: boolean) => void} */
    const touch = (cell, dragged) => session.act({ type: "touch", cell, dragged });
    const { left, top, width } = grid.getBoundingClientRect();
    const from = last;
    const to = [event.clientX - left, event.clientY - top].map((at) => (at / width) * columns);
    last = to;

    if (isDown) {
      const place = to.map((at) => Math.max(-1, Math.min(Math.floor(at), columns)));
      const target = inputs.indexOf(/** @type {HTMLInputElement} */ (event.target));
      isOutside = target < 0 && (form === "side" || form === "diagonal");
      const path = isOutside ? inwards(place, columns, form === "diagonal").map(cellAt) : [target];
      if (!path.length || path.includes(-1)) return;
      grid.setPointerCapture(event.pointerId);
      // A press in the margin would take the focus from the board.
      if (isOutside) event.preventDefault();
      if (isOutside) session.act({ type: "enter" });
      inputs[path[0]].focus();
      for (const [at, cell] of path.entries()) touch(cell, at > 0);
      return;
    }
    const cutsCorners = form && form !== "area" && form !== "mark" && form !== "edge";
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * SAMPLES);
    for (let step = 1; step <= steps; step++) {
      const point = from.map((at, way) => at + ((to[way] - at) * step) / steps);
      const distance = point.reduce((sum, at) => sum + Math.abs((at % 1) - 0.5), 0);
      const cell = cellAt(point.map(Math.floor));
      if (cell < 0 || (cutsCorners && distance > REACH) || (isOutside && form === "side")) continue;
      // A stroke from the margin says which of two diagonals is meant.
      if (isOutside) touch(cell, false);
      else if (cell !== session.state.cursor) touch(cell, true);
      isOutside = false;
    }
  };
}

// Taps and drags that draw on the board.

/** @import { Session } from "../session.js" */

/** Points are taken this often in a cell's width, since a quick swipe sends few events. */
const SAMPLES = 4;

/** @type {(session: Session) => (event: PointerEvent, inputs: HTMLInputElement[]) => void} */
export function strokes(session) {
  let last = [0, 0];
  return (event, inputs) => {
    const { size } = session.state.puzzle;
    const grid = /** @type {HTMLElement} */ (event.currentTarget);
    const isDown = event.type === "pointerdown";
    if (isDown ? event.button || !event.isPrimary : !grid.hasPointerCapture(event.pointerId))
      return;
    const { left, top, width } = grid.getBoundingClientRect();
    const from = last;
    const to = [event.clientX - left, event.clientY - top].map((at) => (at / width) * size);
    last = to;
    if (isDown) {
      const cell = inputs.indexOf(/** @type {HTMLInputElement} */ (event.target));
      if (cell < 0) return;
      grid.setPointerCapture(event.pointerId);
      inputs[cell].focus();
      return session.act({ type: "touch", cell, dragged: false });
    }
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * SAMPLES);
    for (let step = 1; step <= steps; step++) {
      const [column, row] = from.map((at, way) => Math.floor(at + ((to[way] - at) * step) / steps));
      const cell = row * size + column;
      const isOnBoard = Math.min(row, column) >= 0 && Math.max(row, column) < size;
      if (isOnBoard && cell !== session.state.cursor)
        session.act({ type: "touch", cell, dragged: true });
    }
  };
}

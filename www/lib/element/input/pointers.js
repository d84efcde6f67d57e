// Taps and drags on the board.

/** @import { Session } from "../session.js" */
/** @import { Board } from "../view/board.js" */

/** Points are taken this often in a cell's width, since a quick swipe sends few events. */
const SAMPLES = 4;

/** @type {(board: Board, session: Session) => void} */
export function listenToPointers(board, session) {
  const { grid } = board;
  const { act } = session;
  const draws = () => !session.locked && session.face?.drawing?.();
  /** @type {(event: Event) => number} */
  const cellOf = ({ target }) => board.inputs.indexOf(/** @type {HTMLInputElement} */ (target));
  /** @type {(event: PointerEvent) => number[]} In cells, from the board's corner. */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = grid.getBoundingClientRect();
    return [clientX - left, clientY - top].map((at) => (at / width) * session.state.puzzle.size);
  }
  let last = [0, 0];

  grid.ondragstart = (event) => event.preventDefault();
  // A tap on the cell that has the focus ends a run of typing too.
  grid.onclick = (event) => {
    if (!draws() && cellOf(event) >= 0) act({ type: "move", cell: cellOf(event) });
  };
  grid.onpointerdown = (event) => {
    const cell = cellOf(event);
    if (!draws() || cell < 0 || event.button || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    last = pointOf(event);
    board.inputs[cell].focus();
    act({ type: "touch", cell, dragged: false });
  };
  grid.onpointermove = (event) => {
    if (!grid.hasPointerCapture(event.pointerId)) return;
    const { size } = session.state.puzzle;
    const [from, to] = [last, pointOf(event)];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * SAMPLES);
    last = to;
    for (let step = 1; step <= steps; step++) {
      const [column, row] = from.map((at, way) => Math.floor(at + ((to[way] - at) * step) / steps));
      const cell = row * size + column;
      const isOnBoard = Math.min(row, column) >= 0 && Math.max(row, column) < size;
      if (isOnBoard && cell !== session.state.cursor) act({ type: "touch", cell, dragged: true });
    }
  };
}

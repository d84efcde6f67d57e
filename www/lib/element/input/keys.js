// Keys and taps on the board. Digits come from `input` events, never from key codes, which Android
// keyboards, AZERTY and input methods each report in their own way.

import { nextCell, widthOf } from "../state/puzzle.js";
import { cursorOf } from "../state/state.js";

/** @import { Session } from "../session.js" */
/** @import { Action, State } from "../state/state.js" */
/** @import { Board } from "../view/board.js" */

/** No keystroke inserts this much: it is a paste from a phone keyboard's clipboard. */
const PASTED_LENGTH = 16;

/** @type {Record<string, Action | undefined>} By key, or by the type of an input. */
const ACTIONS = {
  Backspace: { type: "erase" },
  Delete: { type: "delete" },
  Enter: { type: "enter" },
  deleteContentBackward: { type: "erase" },
};

/** @type {(state: State, event: KeyboardEvent) => number | undefined} */
function destination(state, { key, ctrlKey }) {
  const [cursor, { puzzle }] = [cursorOf(state), state];
  const [width, end] = [widthOf(puzzle), puzzle.givens.length];
  const column = cursor % width;
  const way = {
    ArrowLeft: [cursor, -1],
    ArrowRight: [cursor, 1],
    ArrowUp: [cursor, -width],
    ArrowDown: [cursor, width],
    Home: [ctrlKey ? -1 : cursor - column - 1, 1],
    End: [ctrlKey ? end : cursor - column + width, -1],
    PageUp: [column - width, width],
    PageDown: [column + end, -width],
  }[key];
  return way && (nextCell(puzzle, way[0], way[1]) ?? cursor);
}

/** @type {(session: Session, type: "undo" | "redo", event: Event) => void} */
function travel(session, type, event) {
  event.preventDefault();
  if (session.offers("undo")) session.act({ type });
}

/** @type {(session: Session, event: KeyboardEvent) => void} Those that work all over the element. */
export function shortcut(session, event) {
  if (event.key === "Escape") {
    if (!session.panel && !session.aside) session.act({ type: "escape" });
    session.update({ panel: undefined });
    session.errand();
  }
  // A Cyrillic or Greek layout has its own letter on the key.
  const letter = (
    /^[ -~]$/.test(event.key) ? event.key : event.code?.replace("Key", "")
  )?.toLowerCase();
  const inField = /** @type {Element} */ (event.target).matches(
    "textarea, input:not([role=grid] *, .field *)",
  );
  if (!(event.ctrlKey || event.metaKey) || event.altKey || inField || session.locked) return;
  if (letter === "z" || letter === "y") {
    travel(session, letter === "y" || event.shiftKey ? "redo" : "undo", event);
  }
}

/** @type {(board: Board, session: Session) => void} */
export function listen(board, session) {
  const { grid } = board;
  const { act } = session;
  /** @param {Event} event */
  const cellOf = ({ target }) => board.inputs.indexOf(/** @type {HTMLInputElement} */ (target));
  /** @param {Event} event */
  const follow = (event) => {
    const cell = cellOf(event);
    if (cell !== cursorOf(session.state)) act({ type: "move", cell });
  };
  /** @param {string} text */
  const insert = (text) => {
    if (text.length < PASTED_LENGTH)
      for (const character of text) act({ type: "character", character });
    else if (session.takesPastes) session.listener.load(text);
  };

  const draws = () => !session.locked && session.face?.drawing?.();
  grid.ondragstart = (event) => event.preventDefault();
  grid.onpointerdown = grid.onpointermove = (event) => {
    if (draws()) session.face?.point?.(event, board.inputs);
  };
  // A tap on the cell that has the focus ends a run of typing too.
  grid.onclick = (event) => {
    if (!draws() && cellOf(event) >= 0) act({ type: "move", cell: cellOf(event) });
  };
  grid.addEventListener("focusin", follow);
  grid.addEventListener("compositionend", (event) => {
    insert(event.data);
    session.update();
  });
  grid.addEventListener("beforeinput", (event) => {
    const action = ACTIONS[event.inputType];
    if (event.inputType === "historyUndo") travel(session, "undo", event);
    if (event.inputType === "historyRedo") travel(session, "redo", event);
    if (!action || event.isComposing) return;
    event.preventDefault();
    act(action);
  });
  grid.addEventListener("input", (event) => {
    const { data, isComposing, inputType = "", target } = /** @type {InputEvent} */ (event);
    if (isComposing || inputType.includes("Composition")) return;
    // Puts back what the input showed, should nothing change.
    session.update();
    if (inputType.startsWith("history")) return;
    const text = data ?? /** @type {HTMLInputElement} */ (target).value;
    follow(event);
    if (text) insert(text);
    else act({ type: "delete" });
  });

  grid.addEventListener("keydown", (event) => {
    const { state } = session;
    const [from, cell] = [cursorOf(state), destination(state, event)];
    const action =
      cell === undefined ? ACTIONS[event.key] : /** @type {const} */ ({ type: "move", cell });
    if (!action || event.isComposing || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (cell === undefined || !event.shiftKey || !draws()) return act(action);
    if (!state.selection.includes(from) && !state.gesture)
      act({ type: "touch", cell: from, dragged: false });
    act({ type: "touch", cell, dragged: true });
  });
}

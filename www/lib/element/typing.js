// Keys and pointers on the board. Digits come from `input` events, never from key codes, which
// Android keyboards, AZERTY and input methods each report in their own way.

import { symbolsOf } from "./puzzle.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { Model } from "./model.js" */

/** No keystroke inserts this much: it is a paste from a phone keyboard's clipboard. */
const PASTED_LENGTH = 16;

/** @type {(character: string) => string} */
const halfWidth = (character) =>
  /[\u3000\uff01-\uff5e]/.test(character) ? character.normalize("NFKC") : character;

/** @type {(model: Model, text: string) => void} */
export function typeText(model, text) {
  const symbols = symbolsOf(model.puzzle);
  for (const character of [...text].map(halfWidth)) {
    const spellings = [character, character.toUpperCase(), character.toLowerCase()];
    const digit = spellings.map((spelling) => symbols.indexOf(spelling) + 1).find(Boolean);
    if (model.tool) model.tool.type(character);
    else if (model.puzzle.decimal && /[\d .]/.test(character)) typeFigure(model, character);
    else if (digit) model.type(digit);
    else if (" 0.。".includes(character)) model.type(0);
    else if (/\p{L}|\d/u.test(character) && !model.locked) {
      const message = model.text("notADigit", {
        character,
        digits: symbols.join(model.puzzle.decimal ? " " : ""),
      });
      model.errand();
      model.update({ aside: { tone: "bad", message, note: "" } });
    }
  }
  // Puts back what the input showed, should nothing have changed.
  model.update({});
}

/**
 * A figure that may be the first of two, with the state that it left.
 * @type {WeakMap<Model, { tens: number, cursor: number, puzzle: Puzzle, wrote: boolean }>}
 */
const begun = new WeakMap();

/**
 * Types a number figure by figure. After one that may go on, as 1 may to 12, the cursor waits for
 * the second figure or a space.
 * @type {(model: Model, character: string) => void}
 */
function typeFigure(model, character) {
  const figure = Number(character) || 0;
  const first = begun.get(model);
  begun.delete(model);
  if (first?.puzzle === model.puzzle && first.cursor === model.cursor) {
    const number = 10 * first.tens + figure;
    if (/\d/.test(character) && number <= model.puzzle.size) {
      if (first.wrote) model.undo();
      return model.type(number);
    }
    if (character === " ") return model.moveTo(model.cursor + 1);
    if (model.writesClues) model.moveTo(model.cursor + 1);
  }
  if (figure === 0 || 10 * figure > model.puzzle.size) return model.type(figure);
  const before = model.puzzle;
  model.write(figure);
  const { cursor, puzzle } = model;
  begun.set(model, { tens: figure, cursor, puzzle, wrote: puzzle !== before });
}

/** @type {(model: Model, event: KeyboardEvent) => number | undefined} */
function destination({ cursor, puzzle: { size } }, { key, ctrlKey }) {
  const column = cursor % size;
  const last = size * size - 1;
  return {
    ArrowLeft: cursor - 1,
    ArrowRight: cursor + 1,
    ArrowUp: cursor < size ? cursor : cursor - size,
    ArrowDown: cursor + size > last ? cursor : cursor + size,
    Home: ctrlKey ? 0 : cursor - column,
    End: ctrlKey ? last : cursor - column + size - 1,
    PageUp: column,
    PageDown: last - size + 1 + column,
  }[key];
}

/** @type {(board: Board, model: Model, paste: (text: string) => void) => void} */
export function listen(board, model, paste) {
  const { grid } = board;
  /** @type {(target: unknown) => number} */
  const cellOf = (target) => board.inputs.indexOf(/** @type {HTMLInputElement} */ (target));
  /** @type {(text: string) => void} */
  const insert = (text) => {
    if (text.length >= PASTED_LENGTH) paste(text);
    typeText(model, text.length < PASTED_LENGTH ? text : "");
  };

  grid.addEventListener("focusin", ({ target }) => {
    if (cellOf(target) !== model.cursor) model.moveTo(cellOf(target));
  });
  grid.addEventListener("compositionend", (event) => insert(event.data));
  grid.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "deleteContentBackward" || event.isComposing) return;
    event.preventDefault();
    model.backspace();
  });
  grid.addEventListener("input", (event) => {
    const { data, isComposing, inputType = "", target } = /** @type {InputEvent} */ (event);
    if (isComposing || inputType.includes("Composition")) return;
    const text = data ?? board.inputs[cellOf(target)].value;
    model.moveTo(cellOf(target));
    if (text) insert(text);
    else model.write(0);
  });

  grid.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const { tool, cursor } = model;
    const to = destination(model, event);
    if (event.isComposing || event.altKey || event.metaKey) return;
    if (to !== undefined) {
      model.moveTo(to);
      if (shiftKey) for (const cell of [cursor, model.cursor]) tool?.touch(cell, true);
    } else if (tool && ["Enter", "Backspace", "Delete"].includes(key)) tool.type(key);
    else if (key === "Backspace") model.backspace();
    else if (key === "Delete") model.write(0);
    else if (key === "Enter" && model.hideSolution) {
      model.update({ pen: model.pen === "answer" ? "notes" : "answer" });
    } else return;
    event.preventDefault();
  });

  grid.addEventListener("dragstart", (event) => event.preventDefault());
  grid.addEventListener("pointerdown", (event) => {
    const input = board.inputs[cellOf(event.target)];
    if (!model.tool || !input || event.button) return;
    grid.setPointerCapture(event.pointerId);
    input.focus();
    model.tool.touch(cellOf(input), false);
  });
  grid.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!grid.hasPointerCapture(pointerId)) return;
    const root = /** @type {ShadowRoot} */ (grid.getRootNode());
    const cell = cellOf(root.elementFromPoint(clientX, clientY));
    if (cell < 0 || cell === model.cursor) return;
    model.moveTo(cell);
    model.tool?.touch(cell, true);
  });
}

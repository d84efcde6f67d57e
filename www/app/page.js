// The parts of index.html that every feature uses.

import { SudokuSolver } from "../lib/element.js";

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function part(id, type) {
  const node = document.getElementById(id);
  if (!(node instanceof (type ?? HTMLElement))) throw new TypeError(`The page lacks #${id}.`);
  return /** @type {T} */ (node);
}

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/** @type {(button: HTMLElement, usable: boolean) => void} Unlike `disabled`, keeps the focus. */
export const enable = (button, usable) => button.setAttribute("aria-disabled", String(!usable));

/** @type {(error: unknown) => string} */
export const reason = (error) => (error instanceof Error ? error.message : String(error));

export const solver = part("solver", SudokuSolver);

/** @param {() => void} listener The `change` of a slotted control passes the element too. */
export function onEdit(listener) {
  solver.addEventListener("change", ({ target }) => target === solver && listener());
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/** @param {string} message */
export function toast(message) {
  part("toast").textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => part("toast").replaceChildren(), 5000);
}

let activity = new AbortController();

/** Gives the board back to the user. */
export const leave = () => activity.abort();

/**
 * Shows a panel that draws on the board, until `leave`.
 * @param {HTMLElement} panel
 * @returns {AbortSignal}
 */
export function enter(panel) {
  leave();
  activity = new AbortController();
  panel.hidden = false;
  solver.scene = {};
  activity.signal.addEventListener("abort", () => {
    const focused = panel.matches(":focus-within");
    panel.hidden = true;
    solver.scene = null;
    if (focused) solver.focus();
  });
  return activity.signal;
}

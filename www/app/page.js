// The parts of index.html that every feature uses.

import { SudokuSolver } from "../lib/element.js";
import { reason } from "./words.js";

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

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @type {(button: HTMLElement, usable: boolean) => void} Unlike `disabled`, keeps the focus. */
export const enable = (button, usable) => button.setAttribute("aria-disabled", String(!usable));

export const solver = part("solver", SudokuSolver);

/** @type {(() => void)[]} */
const boardListeners = [];

/** @param {() => void} listener Called after an edit, a change of mode or a switch of record. */
export const onBoard = (listener) => boardListeners.push(listener);

export function boardChanged() {
  for (const listener of boardListeners) listener();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/** @param {string} message It stays for as long as it takes to read. */
export function toast(message) {
  part("toast").textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => part("toast").replaceChildren(), 4000 + 80 * message.length);
}

/** @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(reason(error));
  }
}

/** After an update the old files are gone, so every open tab starts again. Its puzzle is kept. */
export function reloadOnUpdate() {
  const workers = navigator.serviceWorker;
  if (workers?.controller) workers.oncontrollerchange = () => location.reload();
}

// Panels that draw on the board, one at a time.

import { solver } from "./page.js";
import { currentPlace, markPanel } from "./places.js";

/** @type {AbortController | undefined} */
let activity;

/** Gives the board back to the user. */
export function leave() {
  activity?.abort();
  activity = undefined;
}

/** Leaves as Back would. */
export function close() {
  if (activity && currentPlace()?.panel) history.back();
  leave();
}

/**
 * Shows a panel until `leave`.
 * @param {HTMLElement} panel
 * @returns {AbortSignal}
 */
export function enter(panel) {
  leave();
  markPanel();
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

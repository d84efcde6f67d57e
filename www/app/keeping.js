// Brings the puzzle back from a link or the store, and keeps it as it changes.

import { parse } from "../lib/index.js";
import { linkTo, textIn, withoutPuzzle } from "./link.js";
import { onEdit, part, solver, toast } from "./page.js";
import { keep, recall } from "./store.js";

/** @import { Puzzle } from "../lib/types.js" */

const hide = part("hide", HTMLInputElement);
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressing;
let openingLink = false;

/** @param {boolean} on */
function showSwitch(on) {
  solver.hideSolution = hide.checked = on;
  hide.ariaChecked = String(on);
}

/** @param {boolean} on */
export function hideSolution(on) {
  showSwitch(on);
  keep({ ...recall(), hideSolution: on });
}

/** An edit ends a link. Where nothing can be stored, the address holds the puzzle instead. */
function save() {
  const puzzle = solver.value;
  const stored = keep({ puzzle, hideSolution: solver.hideSolution });
  const address = stored ? withoutPuzzle(location.href) : linkTo(puzzle, location.href);
  const show = () => history.replaceState(null, "", address);
  clearTimeout(addressing);
  if (openingLink || address === location.href) return;
  // Safari refuses an address that changes with every key.
  if (stored) show();
  else addressing = setTimeout(show, 300);
}

async function openLink() {
  const text = textIn(location.href);
  if (!text) return;
  openingLink = true;
  await solver.load(text);
  openingLink = false;
}

/** @param {Puzzle} stored */
async function openStored(stored) {
  try {
    const [puzzle] = await parse(JSON.stringify(stored));
    // Under a link it goes into the history, so that Undo leads back to it.
    if (textIn(location.href)) await solver.load(puzzle);
    else solver.value = puzzle;
  } catch (error) {
    if (Object(error).code !== "load-failed") toast("The saved puzzle was damaged.");
  }
}

export async function restore() {
  const kept = recall();
  showSwitch(kept.hideSolution);
  hide.onchange = () => hideSolution(hide.checked);
  if (kept.puzzle) await openStored(kept.puzzle);
  onEdit(save);
  addEventListener("hashchange", openLink);
  await openLink();
}

// Brings the puzzle back from a link or the store, and keeps it as it changes.

import { parse } from "../lib/index.js";
import { linkTo, textIn, withoutPuzzle } from "./link.js";
import { part, solver, toast } from "./page.js";
import { keep, recall } from "./store.js";

const hide = part("hide", HTMLInputElement);
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressing;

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

/** A link is spent once its puzzle is stored. Where nothing can be, the address holds the puzzle. */
function save() {
  const puzzle = solver.value;
  const stored = keep({ puzzle, hideSolution: solver.hideSolution });
  const address = stored ? withoutPuzzle(location.href) : linkTo(puzzle, location.href);
  const show = () => history.replaceState(null, "", address);
  clearTimeout(addressing);
  if (address === location.href) return;
  // Safari refuses an address that changes with every key.
  if (stored) show();
  else addressing = setTimeout(show, 300);
}

async function openLink() {
  const text = textIn(location.href);
  if (text) await solver.load(text);
}

/** The stored puzzle comes first even under a link, so that Undo leads back to it. */
export async function restore() {
  const kept = recall();
  showSwitch(kept.hideSolution);
  hide.onchange = () => hideSolution(hide.checked);
  solver.addEventListener("change", save);
  addEventListener("hashchange", openLink);
  if (kept.puzzle) {
    try {
      [solver.value] = await parse(JSON.stringify(kept.puzzle));
      // Lets the element finish reading it.
      await new Promise((resolve) => setTimeout(resolve));
    } catch (error) {
      if (Object(error).code !== "load-failed") toast("The saved puzzle was damaged.");
    }
  }
  await openLink();
}

// The "New puzzle" dialog.

import { generate } from "../lib/index.js";
import { hideSolution } from "./keeping.js";
import { part, reason, solver } from "./page.js";
import { rateQuietly } from "./shortcuts.js";

/** @import { Difficulty } from "../lib/types.js" */

const dialog = part("create", HTMLDialogElement);
const size = part("create-size", HTMLSelectElement);
const difficulty = part("create-difficulty", HTMLSelectElement);
const symmetry = part("create-symmetry", HTMLSelectElement);
const note = part("create-note");
let work = new AbortController();

async function create() {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  note.textContent = "Making a puzzle…";
  try {
    const puzzle = await generate({
      size: Number(size.value),
      difficulty: /** @type {Difficulty} */ (difficulty.value),
      symmetry: symmetry.value,
      signal,
    });
    // A new puzzle is for playing.
    hideSolution(true);
    solver.addEventListener("solve", rateQuietly, { once: true });
    await solver.load(puzzle);
    dialog.close();
    solver.focus();
  } catch (error) {
    if (!signal.aborted) note.textContent = reason(error);
  }
}

part("create-go").onclick = create;
dialog.onclose = () => dialog.open || work.abort();

export function openCreate() {
  note.textContent = "";
  dialog.showModal();
  part("create-go").focus();
}

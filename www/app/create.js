// The "New puzzle" dialog.

import { generate } from "../lib/index.js";
import markup from "./create.html";
import { furnish } from "./furnish.js";
import { recordOf, tab } from "./keeping.js";
import { closeDialogs, part, solver } from "./page.js";
import { reason, say } from "./words.js";

/** @import { Difficulty } from "../lib/types.js" */

furnish(markup);

const dialog = part("create", HTMLDialogElement);
const size = part("create-size", HTMLSelectElement);
const difficulty = part("create-difficulty", HTMLSelectElement);
const symmetry = part("create-symmetry", HTMLSelectElement);
const note = part("create-note");
let work = new AbortController();
let wanted = difficulty.value;

/** A size may come in one difficulty only. */
function offerDifficulties() {
  const { only } = size.selectedOptions[0].dataset;
  for (const option of difficulty.options)
    option.disabled = option.value !== (only ?? option.value);
  difficulty.value = only ?? wanted;
  note.textContent = only ? say("page-create-only-easy") : "";
}

async function create() {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  note.textContent = say("page-create-working");
  try {
    const puzzle = await generate({
      size: Number(size.value),
      difficulty: /** @type {Difficulty} */ (difficulty.value),
      symmetry: symmetry.value,
      signal,
    });
    await tab.open(recordOf(puzzle, "play"));
    closeDialogs();
    solver.focus();
  } catch (error) {
    if (!signal.aborted) note.textContent = reason(error);
  }
}

size.onchange = offerDifficulties;
difficulty.onchange = () => {
  wanted = difficulty.value;
};
part("create-go").onclick = create;
dialog.onclose = () => dialog.open || work.abort();

export function openCreate() {
  offerDifficulties();
  dialog.showModal();
  part("create-go").focus();
}

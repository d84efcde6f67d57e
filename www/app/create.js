// The "New puzzle" dialog.

import { generate } from "../lib/index.js";
import markup from "./create.html";
import { furnish } from "./furnish.js";
import { recordOf, tab } from "./keeping.js";
import { closeDialogs, part, solver } from "./page.js";
import { addRecipeFields } from "./recipe.js";
import { reason, say } from "./words.js";

furnish(markup);

const dialog = part("create", HTMLDialogElement);
const date = part("create-date", HTMLInputElement);
const note = part("create-note");
const recipe = addRecipeFields("create-recipe", note);
let work = new AbortController();

/** @type {(wanted: import("../lib/types.js").Recipe, title?: string) => Promise<void>} */
async function create(wanted, title) {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  note.textContent = say("page-create-working");
  try {
    const puzzle = await generate({ ...wanted, signal });
    await tab.open(recordOf(title ? { ...puzzle, title } : puzzle, "play"));
    closeDialogs();
    solver.focus();
  } catch (error) {
    if (!signal.aborted) note.textContent = reason(error);
  }
}

part("create-go").onclick = () => create(recipe());
part("create-daily").onclick = () => {
  if (!date.reportValidity()) return;
  const day = date.value;
  create({ date: day, kind: recipe().kind }, say("page-create-title", { date: day }));
};
dialog.onclose = () => dialog.open || work.abort();

export function openCreate() {
  const now = new Date();
  // The field counts in UTC, and the day is the visitor's own.
  date.valueAsNumber = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  part("create-recipe").dispatchEvent(new Event("change"));
  dialog.showModal();
  part("create-go").focus();
}

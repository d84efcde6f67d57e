// Copies the puzzle as a link, or the puzzle or its solution in a written format.

import { format } from "../lib/index.js";
import { linkTo } from "./link.js";
import { part, reason, solver, toast } from "./page.js";
import { currentAnswer } from "./shortcuts.js";

/** @import { Style } from "../lib/types.js" */

const what = part("copy-what", HTMLSelectElement);
const style = part("copy-style", HTMLSelectElement);
const box = part("copy-text", HTMLTextAreaElement);
const note = part("copy-note");
let previews = 0;

/** @param {string} text A page without HTTPS has no clipboard, and a user may deny it. */
async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

async function written() {
  const { entries, marks, candidates, ...clues } = solver.value;
  const solution = what.value === "solution" && currentAnswer()?.solution;
  const puzzle = solution ? { ...clues, givens: solution } : solver.value;
  if (style.value === "link") return linkTo(puzzle, location.href);
  return format(puzzle, /** @type {Style} */ (style.value));
}

async function preview() {
  const turn = ++previews;
  const [text, problem] = await written().then(
    (text) => [text, ""],
    (error) => ["", reason(error)],
  );
  if (turn !== previews) return;
  box.value = text;
  note.textContent = problem;
}

what.onchange = style.onchange = preview;
part("copy-go").onclick = async () => {
  if (!box.value) return;
  box.select();
  const done = await copied(box.value);
  note.textContent = done ? "Copied." : "The browser would not copy it. Copy the selected text.";
};

export async function openCopy() {
  what.options[1].disabled = !currentAnswer()?.solution;
  what.value = "puzzle";
  await preview();
  part("copy", HTMLDialogElement).showModal();
}

export async function share() {
  if (await copied(linkTo(solver.value, location.href))) return toast("Link copied.");
  style.value = "link";
  await openCopy();
  box.select();
}

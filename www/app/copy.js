// The "Copy as text" dialog: the puzzle or its solution, in a written format or as a link.

import { format } from "../lib/index.js";
import markup from "./copy.html";
import { furnish } from "./furnish.js";
import { withoutProgress } from "./library/entry.js";
import { linkTo } from "./link.js";
import { part, solver } from "./page.js";
import { currentAnswer } from "./shortcuts.js";
import { reason, say } from "./words.js";

/** @import { Style } from "../lib/types.js" */

furnish(markup);

const dialog = part("copy", HTMLDialogElement);
const what = part("copy-what", HTMLSelectElement);
const style = part("copy-style", HTMLSelectElement);
const box = part("copy-text", HTMLTextAreaElement);
const note = part("copy-note");
let previews = 0;

const isOneOfSeveral = () => what.value === "solution" && currentAnswer()?.status !== "unique";

function chosen() {
  if (what.value === "progress") return solver.value;
  const clues = withoutProgress(solver.value);
  const givens = what.value === "solution" && currentAnswer()?.solution;
  if (!givens) return clues;
  // A solution needs no rules, and the plain formats have no room for them.
  const { size, grids, symbols, decimal, rules } = clues;
  return ["json", "link"].includes(style.value)
    ? { ...clues, givens, candidates: undefined }
    : { size, grids, givens, symbols, decimal, rules: rules?.box && { box: rules.box } };
}

async function preview() {
  const turn = ++previews;
  const writing =
    style.value === "link"
      ? linkTo({ puzzle: chosen(), mode: solver.record.mode })
      : format(chosen(), /** @type {Style} */ (style.value));
  const [text, remark] = await writing.then(
    (text) => [text, isOneOfSeveral() ? say("page-one-of-several") : ""],
    (error) => ["", reason(error)],
  );
  if (turn !== previews) return;
  box.value = text;
  note.textContent = remark;
  part("copy-judge").hidden = style.value !== "judge";
}

what.onchange = () => {
  // Only these hold answers and notes.
  if (what.value === "progress" && style.value !== "link") style.value = "json";
  preview();
};
style.onchange = () => {
  if (what.value === "progress" && !["json", "link"].includes(style.value)) what.value = "puzzle";
  preview();
};
part("copy-go").onclick = async () => {
  if (!box.value) return;
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    note.textContent = isOneOfSeveral() ? say("page-copied-one-of-several") : say("page-copied");
  } catch {
    note.textContent = say("page-copy-refused");
  }
};

/** @param {"puzzle" | "solution"} wanted */
function offerParts(wanted) {
  const { entries, marks } = solver.value;
  const [, progress, solution] = what.options;
  progress.disabled = !(entries || marks);
  solution.disabled = !currentAnswer()?.solution;
  what.value = solution.disabled ? "puzzle" : wanted;
}

/** @param {"puzzle" | "solution"} [wanted] */
export async function openCopy(wanted = "puzzle") {
  offerParts(wanted);
  await preview();
  dialog.showModal();
}

export function openJudge() {
  style.value = "judge";
  return openCopy("solution");
}

/** @param {string} link One that the clipboard would not take. */
export function offerLink(link) {
  offerParts("puzzle");
  style.value = "link";
  box.value = link;
  note.textContent = say("page-copy-refused");
  part("copy-judge").hidden = true;
  dialog.showModal();
  box.select();
}

// An unreadable row of a list, as it was written, for the user to mend and open.

import { format } from "../../lib/index.js";
import { reason, say } from "../words.js";
import { part } from "./parts.js";
import { recordTexts } from "./sheets.js";

/** @import { Puzzle } from "../../lib/types.js" */
/** @import { Sheet } from "./sheets.js" */

const box = part("mend-text", HTMLTextAreaElement);
const note = part("mend-note");
/** @type {WeakMap<Sheet, Map<number, string>>} What was typed outlasts the dialog. */
const drafts = new WeakMap();

/**
 * @param {Sheet} sheet
 * @param {number} index
 * @param {string} problem
 * @param {(puzzle: Puzzle) => Promise<void>} open
 */
export async function mend(sheet, index, problem, open) {
  const typed = drafts.get(sheet) ?? new Map();
  drafts.set(sheet, typed);
  box.value = typed.get(index) ?? (await recordTexts(sheet)(index));
  box.oninput = () => typed.set(index, box.value);
  part("mend-title").textContent = say("page-list-line", { line: sheet.batch.line(index) });
  note.textContent = problem;
  part("mend-go").onclick = async () => {
    try {
      await open(JSON.parse(await format(box.value, "json")));
    } catch (error) {
      note.textContent = reason(error);
    }
  };
  part("mend", HTMLDialogElement).showModal();
  box.focus();
}

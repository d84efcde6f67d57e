// A list's results as a table for a spreadsheet or a script.

import { recordTexts } from "./sheets.js";

/** @import { Sheets } from "./sheets.js" */

const ROWS_PER_TASK = 2000;
/** Tells Excel that the text is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/** What no spreadsheet takes for a number, a date or a formula. */
const PLAIN_TEXT = /^([\p{L}{]|$)|^(?=.{16})\w*\.\w*\.[\w.]*$/u;

/** @param {string} text An apostrophe keeps 81 digits from becoming 5.3E+80. */
export function field(text) {
  const guarded = PLAIN_TEXT.test(text) ? text : `'${text}`;
  return /[",;\t\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** @type {(sheets: Sheets) => Promise<Blob>} */
export async function toCsv({ all }) {
  const hasNames = all.length > 1;
  /** @type {Blob[]} */
  const pieces = [];
  let text = `${BYTE_ORDER_MARK}${hasNames ? "file," : ""}line,puzzle,status,solution,problem\r\n`;
  for (const sheet of all) {
    const { batch } = sheet;
    const name = hasNames ? `${field(sheet.name)},` : "";
    const written = recordTexts(sheet);
    let index = 0;
    for (const answer of batch) {
      const isInvalid = answer.status === "invalid";
      const puzzle = isInvalid ? await written(index) : spell(await batch.puzzle(index));
      const rest = `${field(answer.solution ?? "")},${isInvalid ? field(answer.error.message) : ""}`;
      text += `${name}${batch.line(index)},${field(puzzle)},${answer.status},${rest}\r\n`;
      if (++index % ROWS_PER_TASK) continue;
      const piece = new Blob([text]);
      text = "";
      pieces.push(piece);
      // A read waits until the browser has taken the text out of the tab, so it never piles up.
      await piece.slice(0, 1).arrayBuffer();
    }
  }
  return new Blob([...pieces, text], { type: "text/csv" });
}

/** @param {import("../../lib/types.js").Puzzle} puzzle JSON, if a grid string would lose a part. */
function spell(puzzle) {
  return Object.keys(puzzle).length === 2 ? puzzle.givens : JSON.stringify(puzzle);
}

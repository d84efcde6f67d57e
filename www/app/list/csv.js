// A list's results as a table for a spreadsheet or a script.

import { table } from "../../lib/wasm/publish.js";
import { recordTexts } from "./sheets.js";

/** @import { Table, TableOptions } from "../../lib/publish/types.js" */
/** @import { Sheet, Sheets } from "./sheets.js" */

const ROWS_PER_TASK = 2000;

/** @param {string} text */
const field = (text) => `"${text.replaceAll('"', '""')}"`;

/**
 * A table comes back with all that it had. Anything else becomes a row a puzzle.
 * @type {(sheets: Sheets, options: TableOptions) => Promise<Table>}
 */
export async function withColumns({ all }, options) {
  const wishes = { ...options, spreadsheet: true };
  if (all.length === 1 && (await isTable(all[0], options.signal)))
    return table(all[0].source, wishes);
  return table(await asTable(all), { ...wishes, puzzleColumn: "puzzle" });
}

/** @type {(sheet: Sheet, signal?: AbortSignal) => Promise<boolean>} */
async function isTable({ source, batch }, signal) {
  const read = await table(source, { columns: ["problem"], signal }).catch(() => {});
  const hasAll = read && read.rows - read.invalid >= batch.length - batch.totals.invalid;
  return Boolean(hasAll && read.columns.length !== 1);
}

/** @param {Sheet[]} all */
async function asTable(all) {
  const hasNames = all.length > 1;
  const hasIds = await Promise.all(
    all.map(({ batch }) =>
      batch.puzzle(0).then(
        ({ id }) => id,
        () => "",
      ),
    ),
  ).then((ids) => ids.some(Boolean));
  /** @type {Blob[]} */
  const pieces = [];
  let text = `${hasNames ? "file," : ""}line,${hasIds ? "id," : ""}puzzle\n`;
  for (const sheet of all) {
    const { batch } = sheet;
    const name = hasNames ? `${field(sheet.name)},` : "";
    const written = recordTexts(sheet);
    for (let index = 0; index < batch.length; ) {
      const { id = "", ...puzzle } = await batch.puzzle(index).catch(() => ({ id: "" }));
      const spelled = "givens" in puzzle ? spell(puzzle) : await written(index);
      text += `${name}${batch.line(index)},${hasIds ? `${field(id)},` : ""}${field(spelled)}\n`;
      if (++index % ROWS_PER_TASK) continue;
      const piece = new Blob([text]);
      text = "";
      pieces.push(piece);
      // A read waits until the browser has taken the text out of the tab, so it never piles up.
      await piece.slice(0, 1).arrayBuffer();
    }
  }
  return new Blob([...pieces, text]);
}

/** @param {{ givens?: unknown }} puzzle JSON, if a grid string would lose a part. */
function spell(puzzle) {
  return Object.keys(puzzle).length === 2 ? String(puzzle.givens) : JSON.stringify(puzzle);
}

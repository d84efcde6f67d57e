// What can be made of a list: a table with the chosen columns, and a booklet.

import { download } from "../download.js";
import { feature } from "../furnish.js";
import { enable, make } from "../page.js";
import { reason, say } from "../words.js";
import { withColumns } from "./csv.js";
import { part } from "./parts.js";

/** @import { Column } from "../../lib/publish/types.js" */
/** @import { Sheets } from "./sheets.js" */

/** @type {Record<Column, string>} */
const COLUMNS = {
  status: "page-column-status",
  solution: "page-column-solution",
  count: "page-column-count",
  clues: "page-column-clues",
  rating: "page-column-rating",
  difficulty: "page-column-difficulty",
  technique: "page-column-technique",
  canonical: "page-column-canonical",
  minimal: "page-column-minimal",
  problem: "page-column-problem",
};
const MOST_IN_BOOKLET = 1000;

const [save, print, summary] = ["list-download", "list-booklet", "list-summary"].map((id) =>
  part(id),
);
/** @type {Set<string>} */
const chosen = new Set(["status", "solution", "problem"]);
/** @type {AbortController | undefined} While a table is being made. */
let work;

/** @param {Sheets} list */
export function offerOutput(list) {
  work?.abort();
  const boxes = Object.entries(COLUMNS).map(([column, id]) => {
    const onchange = () => chosen.delete(column) || chosen.add(column);
    const box = make("input", { type: "checkbox", checked: chosen.has(column), onchange });
    return make("label", {}, box, say(id));
  });
  part("list-columns").replaceChildren(...boxes);
  save.onclick = () => (work ? work.abort() : saveTable(list));
  enable(print, list.totals.unique > 0);
  print.onclick = () => list.totals.unique && printBooklet(list).catch(tell);
}

/** @param {unknown} error */
const tell = (error) => summary.replaceChildren(reason(error));

/** @param {Sheets} list */
async function saveTable(list) {
  work = new AbortController();
  const { signal } = work;
  /** @param {{ fraction: number }} progress */
  const onProgress = ({ fraction }) => {
    if (!signal.aborted)
      save.textContent = say("page-list-stop", { percent: Math.floor(100 * fraction) });
  };
  onProgress({ fraction: 0 });
  try {
    const columns = /** @type {Column[]} */ (Object.keys(COLUMNS).filter((it) => chosen.has(it)));
    const { blob, format } = await withColumns(list, { columns, signal, onProgress });
    const name = list.all.length === 1 && list.all[0].name.replace(/\.[^.]*$/, "");
    download(blob, `${name || "sudoku"}-solved.${format}`);
  } catch (error) {
    if (!signal.aborted) tell(error);
  }
  work = undefined;
  save.textContent = say("page-list-download");
}

/** @param {Sheets} list */
async function printBooklet(list) {
  const { openBooklet } = await feature(
    () => import("../booklet.js"),
    "page-create",
    "page-booklet",
  );
  const puzzles = [];
  const wanted = Math.min(list.totals.unique, MOST_IN_BOOKLET);
  for (let at = 0; puzzles.length < wanted; at++) {
    const { sheet, index } = list.locate(at);
    if (list.statusAt(at) === "unique") puzzles.push(await sheet.batch.puzzle(index));
  }
  openBooklet({ puzzles, total: list.length });
}

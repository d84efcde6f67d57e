// "My puzzles": a dialog, or on a wide screen a column beside the board. Rows keep their order and
// a deleted one its place, so that nothing moves under a finger.

import { SudokuSolver } from "../lib/element.js";
import { card } from "./card.js";
import { download } from "./download.js";
import { furnish } from "./furnish.js";
import { library, onSaved, tab } from "./keeping.js";
import { isBlank } from "./library/entry.js";
import { exportText, importEntries, readExport } from "./library/transfer.js";
import { make, onBoard, part, solver } from "./page.js";
import styles from "./shelf.css";
import markup from "./shelf.html";
import { onLanguage, reason, say } from "./words.js";

/** @import { SavedPuzzle } from "../lib/element.js" */
/** @import { Entry } from "./library/entry.js" */

/** @typedef {{ entry: Entry, deleted?: boolean, node?: HTMLElement }} Row */

const ROWS_AT_A_TIME = 40;

furnish(markup, styles);

const dialog = part("library", HTMLDialogElement);
const [shelf, list, more] = [part("shelf"), part("shelf-rows"), part("shelf-more")];
/** @type {Map<string, Row>} */
const rows = new Map();
let limit = ROWS_AT_A_TIME;

const isBeside = () => shelf.parentElement !== dialog;

/** @param {() => Promise<string | undefined>} work It may have something to say. */
async function noting(work) {
  part("shelf-note").textContent = (await work().catch(reason)) ?? "";
}

/** @param {Row} row */
async function choose({ entry, deleted }) {
  if (deleted) return;
  await tab.choose(entry.id);
  dialog.close();
  solver.focus();
}

/** @param {Row} row */
async function deleteOrRestore(row) {
  if (row.deleted) await library.commit(row.entry);
  else row.entry = (await tab.remove(row.entry.id)) ?? row.entry;
  row.deleted = !row.deleted;
  draw(row);
  return row.deleted ? say("page-shelf-deleted") : undefined;
}

/** @param {Row} row Its buttons last, so that they keep the focus. */
function draw(row) {
  row.node ??= make(
    "li",
    {},
    make("button", { className: "card", onclick: () => choose(row) }),
    make("button", { className: "remove", onclick: () => noting(() => deleteOrRestore(row)) }),
  );
  const [open, remove] = row.node.children;
  const { name, nodes } = card(row.entry);
  row.node.className = row.deleted ? "deleted" : "";
  open.replaceChildren(...nodes);
  open.toggleAttribute("disabled", Boolean(row.deleted));
  const label = row.deleted
    ? say("page-shelf-restore", { name })
    : say("page-shelf-delete", { name });
  remove.setAttribute("aria-label", label);
  return row.node;
}

function markCurrent() {
  for (const [id, { node }] of rows) {
    node?.firstElementChild?.setAttribute("aria-current", String(id === tab.id));
  }
}

function arrange() {
  const sorted = [...rows.values()].sort((a, b) => b.entry.created - a.entry.created);
  const nodes = sorted.slice(0, limit).map((row) => row.node ?? draw(row));
  if (
    nodes.length !== list.children.length ||
    nodes.some((node, at) => list.children[at] !== node)
  ) {
    list.replaceChildren(...nodes);
  }
  more.hidden = sorted.length <= limit;
  part("shelf-empty").hidden = sorted.length > 0;
  markCurrent();
}

/** @param {Entry} entry */
function include(entry) {
  const row = rows.get(entry.id);
  if (!row) {
    if (!isBlank(entry.record)) rows.set(entry.id, { entry });
  } else if (row.entry.updated < entry.updated) {
    Object.assign(row, { entry, deleted: false });
    if (row.node) draw(row);
  }
}

/** Other tabs may have changed the library. */
async function reload() {
  const entries = await library.all();
  const ids = new Set(entries.map(({ id }) => id));
  for (const [id, { deleted }] of rows) if (!ids.has(id) && !deleted) rows.delete(id);
  entries.forEach(include);
  arrange();
}

export async function openShelf() {
  if (!isBeside()) rows.clear();
  part("shelf-note").textContent = "";
  await reload();
  if (!isBeside()) dialog.showModal();
}

/** @param {boolean} beside */
export function placeShelf(beside) {
  dialog.close();
  (beside ? part("side") : dialog).append(shelf);
  return reload();
}

/** @param {File} file */
export async function importFile(file) {
  await openShelf();
  await noting(async () => {
    const read = readExport(await file.text());
    if (!read) return say("page-import-unreadable");
    if (read.version !== 2) return say("page-import-newer");
    const probe = new SudokuSolver();
    const canOpen = (/** @type {SavedPuzzle} */ record) => {
      try {
        probe.record = record;
        return true;
      } catch {
        return false;
      }
    };
    const counts = await importEntries(library, read.puzzles, canOpen).finally(reload);
    return say("page-imported", counts);
  });
}

const picker = part("shelf-file", HTMLInputElement);
picker.onchange = () => {
  if (picker.files?.[0]) importFile(picker.files[0]);
  picker.value = "";
};
part("shelf-import").onclick = () => picker.click();
part("shelf-export").onclick = () =>
  noting(async () => {
    tab.save();
    download(
      new Blob([await exportText(library)], { type: "application/json" }),
      "my-puzzles.json",
    );
    return say("page-exported");
  });
more.onclick = () => {
  limit += ROWS_AT_A_TIME;
  arrange();
};
onSaved((entry) => {
  if (!isBeside()) return;
  include(entry);
  arrange();
});
onBoard(markCurrent);
onLanguage(() => {
  part("shelf-note").textContent = "";
  for (const row of rows.values()) if (row.node) draw(row);
});
addEventListener("focus", () => isBeside() && reload());

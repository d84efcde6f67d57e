// A file of many puzzles: progress, totals, a page of rows at a time, and the results to download.

import { solveAll } from "../lib/index.js";
import { spelled } from "./grids.js";
import { findRows } from "./list-pages.js";
import { enable, make, part, reason, solver } from "./page.js";

/** @import { Batch, BatchProgress, Totals } from "../lib/types.js" */

/** @type {Record<keyof Totals, string>} */
const VERDICTS = {
  unique: "One solution",
  multiple: "Several solutions",
  none: "No solution",
  unknown: "Unknown",
  invalid: "Unreadable",
};

const dialog = part("list", HTMLDialogElement);
const summary = part("list-summary");
const progress = part("list-progress", HTMLProgressElement);
const place = part("list-place", HTMLInputElement);
let work = new AbortController();

/** @param {unknown} error */
const showFailure = (error) => summary.replaceChildren(reason(error));

function restart() {
  work.abort();
  work = new AbortController();
  return work.signal;
}

/** @param {"running" | "results" | "failed"} stage */
function setStage(stage) {
  part("list-running").hidden = stage !== "running";
  part("list-results").hidden = stage !== "results";
  part("list-close").textContent = stage === "running" ? "Cancel" : "Close";
}

/** @param {Omit<BatchProgress, "totals">} progress */
function onProgress({ done, fraction }) {
  progress.value = fraction;
  part("list-done").textContent = `${done.toLocaleString()} so far`;
}

/** @param {string | Blob} source */
export async function openList(source) {
  const signal = restart();
  const name = source instanceof File ? source.name : "Pasted puzzles";
  part("list-title").textContent = name;
  part("back-to-list").hidden = true;
  summary.textContent = "Solving…";
  onProgress({ done: 0, fraction: 0 });
  setStage("running");
  dialog.onclose = () => dialog.open || work.abort();
  dialog.showModal();
  try {
    const batch = await solveAll(source, { signal, onProgress });
    if (signal.aborted) return;
    if (batch.length === 1 && !batch.totals.invalid) return await openRow(batch, 0);
    summary.textContent = `${batch.length.toLocaleString()} ${batch.length === 1 ? "record" : "puzzles"}. Choose one to open it.`;
    part("list-download").onclick = () => download(batch, name).catch(showFailure);
    await showResults(batch);
    setStage("results");
  } catch (error) {
    if (signal.aborted) return;
    summary.textContent = reason(error);
    setStage("failed");
  }
}

/** @type {(batch: Batch, index: number) => Promise<void>} */
async function openRow(batch, index) {
  const puzzle = await batch.puzzle(index);
  dialog.close();
  await solver.load(puzzle);
  part("back-to-list").hidden = batch.length === 1;
  solver.focus();
}

/** @type {(batch: Batch, name: string) => Promise<void>} */
async function download(batch, name) {
  const href = URL.createObjectURL(await batch.toBlob());
  const file = `${name.replace(/\.[^.]*$/, "")}-solved.txt`;
  Object.assign(make("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(batch: Batch, index: number) => HTMLElement} */
function row(batch, index) {
  const answer = batch.at(index);
  const readable = answer.status !== "invalid";
  const detail = make("span", readable ? (answer.solution ?? "") : answer.error.message);
  const number = make("span", (index + 1).toLocaleString());
  const node = make(readable ? "button" : "p", number, make("b", VERDICTS[answer.status]), detail);
  node.className = answer.status;
  if (!readable) return make("li", node);

  const { solution } = answer;
  detail.ariaHidden = "true";
  detail.hidden = solver.hideSolution;
  if (solution && solution.length !== 81) {
    batch.puzzle(index).then(({ symbols }) => detail.replaceChildren(spelled(solution, symbols)));
  }
  node.onclick = () => openRow(batch, index).catch(showFailure);
  return make("li", node);
}

/** @param {Batch} batch The totals double as filters. */
function showResults(batch) {
  /** @type {keyof Totals | undefined} */
  let status;
  const [back, on] = [part("list-back"), part("list-on")];

  /** @type {(start: number, way: 1 | -1) => Promise<void>} */
  async function turn(start, way) {
    const signal = restart();
    const rows = await findRows(batch, { start, way, status }, signal);
    if (signal.aborted) return;
    if (!rows.length) return enable(way < 0 ? back : on, false);
    const [first, last] = [rows[0], rows[rows.length - 1]];
    const all = rows.length === (status ? batch.totals[status] : batch.length);
    part("list-rows").replaceChildren(...rows.map((index) => row(batch, index)));
    part("list-rows").scrollTop = 0;
    place.valueAsNumber = first + 1;
    back.onclick = () => turn(first - 1, -1);
    on.onclick = () => turn(last + 1, 1);
    enable(back, !all && first > 0 && (start > 0 || way < 0));
    enable(on, !all && last < batch.length - 1);
  }

  const present = /** @type {(keyof Totals)[]} */ (Object.keys(VERDICTS)).filter(
    (kind) => batch.totals[kind],
  );
  const filters = present.map((kind) => {
    const filter = make("button", `${VERDICTS[kind]}: ${batch.totals[kind].toLocaleString()}`);
    filter.ariaPressed = "false";
    filter.onclick = () => {
      status = status === kind ? undefined : kind;
      for (const other of filters) other.ariaPressed = String(other === filter && Boolean(status));
      turn(0, 1);
    };
    return filter;
  });
  part("list-totals").replaceChildren(...filters);
  part("list-rows").replaceChildren();
  place.max = String(batch.length);
  place.onchange = () => place.reportValidity() && turn((place.valueAsNumber || 1) - 1, 1);
  return turn(0, 1);
}

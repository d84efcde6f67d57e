// The results of a list: totals that double as filters, and a page of rows at a time.

import { spelled } from "../grids.js";
import { recordOf, tab } from "../keeping.js";
import { closeDialogs, enable, make, solver } from "../page.js";
import { reason, say, word } from "../words.js";
import { mend } from "./mend.js";
import { findRows } from "./pages.js";
import { part } from "./parts.js";

/** @import { Puzzle, Totals } from "../../lib/types.js" */
/** @import { Sheets } from "./sheets.js" */

/** @typedef {{ list: Sheets, start: number, status?: keyof Totals, opened?: number }} View */

const VERDICTS = {
  unique: "page-list-unique",
  multiple: "page-list-multiple",
  none: "page-list-none",
  unknown: "page-list-unknown",
  invalid: "page-list-invalid",
};

const [back, on, rows] = [part("list-back"), part("list-on"), part("list-rows")];
const place = part("list-place", HTMLInputElement);
let turning = new AbortController();

/** @param {Puzzle} puzzle */
export async function openPuzzle(puzzle) {
  await tab.open(recordOf(puzzle));
  closeDialogs();
  solver.focus();
}

/** @type {(view: View, at: number) => HTMLElement} */
function row(view, at) {
  const { sheet, index } = view.list.locate(at);
  const { batch } = sheet;
  const answer = batch.at(index);
  const error = answer.status === "invalid" ? answer.error : undefined;
  // The language may have changed since the list was read.
  const problem = error && (error.phrase ? word(error.phrase) : error.message);
  const line = say("page-list-line", { line: batch.line(index) });
  const where = make("span", { className: "where" }, line);
  if (view.list.all.length > 1) where.prepend(make("span", { translate: false }, `${sheet.name} `));
  const detail = make("span", { className: problem ? "problem" : "digits" }, problem ?? "");
  const { solution } = answer;
  if (solution && solver.record.mode !== "play") {
    detail.translate = false;
    detail.setAttribute("aria-hidden", "true");
    batch.puzzle(index).then(({ symbols }) => detail.append(spelled(solution, symbols)));
  }
  const showId = (/** @type {Puzzle} */ { id }) =>
    id && where.prepend(make("span", { translate: false }, `${id} · `));
  if (!problem) batch.puzzle(index).then(showId);
  const onclick = async () => {
    view.opened = at;
    try {
      if (problem) await mend(sheet, index, problem, openPuzzle);
      else await openPuzzle(await batch.puzzle(index));
    } catch (error) {
      part("list-summary").textContent = reason(error);
    }
  };
  const number = make("span", {}, say("page-number", { number: at + 1 }));
  const verdict = make("b", {}, say(VERDICTS[answer.status]));
  const button = make(
    "button",
    { className: answer.status, onclick },
    number,
    verdict,
    where,
    detail,
  );
  if (at === view.opened) button.setAttribute("aria-current", "true");
  return make("li", {}, button);
}

/** @type {(view: View, start: number, way: 1 | -1) => Promise<void>} */
async function turn(view, start, way) {
  turning.abort();
  turning = new AbortController();
  const { signal } = turning;
  const { list, status } = view;
  const found = await findRows(list, { start, way, status }, signal);
  if (signal.aborted) return;
  if (!found.length) return enable(way < 0 ? back : on, false);
  const [first, last] = [found[0], found[found.length - 1]];
  const isAll = found.length === (status ? list.totals[status] : list.length);
  view.start = first;
  rows.replaceChildren(...found.map((at) => row(view, at)));
  rows.scrollTop = 0;
  place.valueAsNumber = first + 1;
  back.onclick = () => turn(view, first - 1, -1);
  on.onclick = () => turn(view, last + 1, 1);
  enable(back, !isAll && first > 0 && (start > 0 || way < 0));
  enable(on, !isAll && last < list.length - 1);
}

/** @param {View} view It keeps the filter and the page for the next time. */
export function showRows(view) {
  const { list } = view;
  const kinds = list.kinds.filter((kind) => list.totals[kind]);
  const press = () => {
    for (const [at, filter] of filters.entries()) {
      filter.setAttribute("aria-pressed", String(kinds[at] === view.status));
    }
  };
  const filters = kinds.map((kind) => {
    const onclick = () => {
      view.status = view.status === kind ? undefined : kind;
      press();
      turn(view, 0, 1);
    };
    const total = { verdict: say(VERDICTS[kind]), count: list.totals[kind] };
    return make("button", { onclick }, say("page-list-total", total));
  });
  press();
  part("list-totals").replaceChildren(...filters);
  rows.replaceChildren();
  place.max = String(list.length);
  place.onchange = () => place.reportValidity() && turn(view, (place.valueAsNumber || 1) - 1, 1);
  return turn(view, view.start, 1);
}

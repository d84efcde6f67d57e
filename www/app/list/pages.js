// Finds a page of rows in a list of any length, without holding up the thread.

/** @import { Totals } from "../../lib/types.js" */
/** @import { Sheets } from "./sheets.js" */

const PAGE_LENGTH = 50;
const ROWS_PER_TASK = 2000;

/**
 * The indexes of up to `PAGE_LENGTH` records from `start` on, or before it, in the file's order.
 * @param {Sheets} list
 * @param {{ start: number, way: 1 | -1, status?: keyof Totals }} query
 * @param {AbortSignal} signal
 */
export async function findRows(list, { start, way, status }, signal) {
  const found = [];
  const wanted = Math.min(PAGE_LENGTH, status ? list.totals[status] : list.length);
  for (let at = start; at >= 0 && at < list.length && found.length < wanted; at += way) {
    if (!status || list.statusAt(at) === status) found.push(at);
    if (at % ROWS_PER_TASK === ROWS_PER_TASK - 1) {
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) break;
    }
  }
  return way < 0 ? found.reverse() : found;
}

// Finds a page of rows in a batch of any length, without holding up the thread.

/** @import { Batch, Totals } from "../lib/types.js" */

export const PAGE_LENGTH = 50;
const ROWS_PER_TASK = 2000;

/**
 * The indexes of up to `PAGE_LENGTH` records from `start` on, or before it, in the file's order.
 * @param {Batch} batch
 * @param {{ start: number, way: 1 | -1, status?: keyof Totals }} query
 * @param {AbortSignal} signal
 */
export async function findRows(batch, { start, way, status }, signal) {
  const found = [];
  const wanted = Math.min(PAGE_LENGTH, status ? batch.totals[status] : batch.length);
  for (let at = start; at >= 0 && at < batch.length && found.length < wanted; at += way) {
    if (!status || batch.at(at).status === status) found.push(at);
    if (at % ROWS_PER_TASK === ROWS_PER_TASK - 1) {
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) break;
    }
  }
  return way < 0 ? found.reverse() : found;
}

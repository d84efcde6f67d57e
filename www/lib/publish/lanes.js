import { onAbort, throwIfAborted } from "../runtime/pace.js";

/**
 * Works on a few items at a time, and stops all at the first failure.
 * @template Item, Result
 * @param {AsyncIterator<Item> | Iterator<Item>} items
 * @param {number} lanes
 * @param {AbortSignal | undefined} signal
 * @param {(item: Item, signal: AbortSignal) => Promise<Result>} work
 * @returns {Promise<Result[]>} In the order of the items.
 */
export async function inLanes(items, lanes, signal, work) {
  const stop = new AbortController();
  const endWatch = signal && onAbort(signal, (reason) => stop.abort(reason));
  /** @type {Result[]} */
  const results = [];
  let taken = 0;
  async function lane() {
    while (!stop.signal.aborted) {
      const [place, next] = [taken++, await items.next()];
      if (next.done) return;
      results[place] = await work(next.value, stop.signal);
    }
  }
  const run = () => lane().catch((error) => stop.abort(error));
  await Promise.all(Array.from({ length: Math.min(Math.max(1, lanes), 16) }, run));
  endWatch?.();
  throwIfAborted(stop.signal);
  return results;
}

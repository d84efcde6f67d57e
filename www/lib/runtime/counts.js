// Counts past the usual limit, on all cores. This file loads on first use.

import { perform } from "./calls.js";
import { coreCount } from "./host.js";
import { encode } from "./input.js";
import { loadEngine } from "./load.js";
import { onAbort } from "./pace.js";
import { finishOn, takeThread, workersAllowed } from "./threads.js";

/** @import { Count, SearchOptions, SearchProgress } from "../types.js" */

/** Each share begins with the same few milliseconds of work, so a count this short stays whole. */
const SHORT = 40_000;
const MOST_SHARES = 16;
const SAFE = Number.MAX_SAFE_INTEGER;

/**
 * @param {unknown} input
 * @param {SearchOptions & { limit: number }} options
 * @returns {Promise<Count>}
 */
export async function countMany(input, options) {
  const { limit, signal, onProgress } = options;
  const budget = options.budget ?? Infinity;
  // How far a budget reaches would depend on the number of shares.
  const shares = workersAllowed() && budget === Infinity ? Math.min(coreCount(), MOST_SHARES) : 1;
  const whole = { limit, signal, onProgress, budget: shares > 1 ? SHORT : budget };
  /** @type {Count} */
  const tried = JSON.parse(await perform("count", input, whole, "classic"));
  if (shares === 1 || tried.exact || tried.total || tried.count === limit) return tried;

  const engine = await loadEngine("classic", signal);
  const ending = new AbortController();
  const unwatch = signal && onAbort(signal, (reason) => ending.abort(reason));
  /** @type {SearchProgress[]} */
  const reports = Array.from({ length: shares }, () => ({ nodes: 0 }));
  const sumOf = (/** @type {keyof SearchProgress} */ key) =>
    reports.reduce((sum, report) => sum + (report[key] ?? 0), 0);

  /** @type {(_: unknown, share: number) => Promise<Count>} */
  async function countShare(_, share) {
    const task = `count ${share}/${shares}`;
    const report = (/** @type {SearchProgress} */ progress) => {
      reports[share] = progress;
      const count = Math.min(Math.max(tried.count, sumOf("count")), limit, SAFE);
      onProgress?.({ nodes: SHORT + sumOf("nodes"), count });
    };
    const thread = await takeThread(engine, ending.signal, shares);
    try {
      const request = { task, input: encode(input), budget, number: limit };
      const control = { signal: ending.signal, onProgress: report };
      return JSON.parse(await finishOn(thread, request, control));
    } finally {
      thread.release();
    }
  }
  try {
    return { ...tried, ...added(await Promise.all(reports.map(countShare)), limit) };
  } finally {
    unwatch?.();
    ending.abort();
  }
}

/** @type {(shares: Count[], limit: number) => Count} */
export function added(shares, limit) {
  const sum = shares.reduce((sum, share) => sum + BigInt(share.total ?? share.count), 0n);
  if (sum >= limit) return { count: limit, exact: false };
  if (sum > SAFE) return { count: SAFE, exact: false, total: String(sum) };
  return { count: Number(sum), exact: true };
}

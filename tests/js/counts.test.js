import assert from "node:assert/strict";
import { test } from "node:test";
import { count, estimate } from "../../www/lib/index.js";
import { EMPTY, PUZZLE, UNSOLVABLE } from "./helpers.js";

const BAND = "123456789456789123789123456".padEnd(81, ".");
/** Felgenhauer and Jarvis's number for that band, times 72 orders of the rows below it. */
const OF_BAND = 72 * 108_374_976;

test("a count with no limit is exact, whole or in shares", async () => {
  for (const budget of [undefined, 1e12]) {
    const options = { limit: Infinity, budget };
    assert.deepEqual(await count(BAND, options), { count: OF_BAND, exact: true });
  }
  const six = { size: 6, givens: ".".repeat(36) };
  assert.deepEqual(await count(six, { limit: Infinity }), { count: 28_200_960, exact: true });
  assert.deepEqual(await count(PUZZLE, { limit: Infinity }), { count: 1, exact: true });
});

test("a large limit holds, and progress never goes back or past it", async () => {
  const [limit, counts] = [Number.MAX_SAFE_INTEGER, []];
  const onProgress = (progress) => counts.push(progress.count);
  assert.deepEqual(await count(EMPTY, { limit, onProgress }), { count: limit, exact: false });
  assert.ok(counts.every((it, at) => it <= limit && it >= (counts[at - 1] ?? 0)));
});

test("a count too large for a number comes as digits, and is not called exact", async () => {
  // Box 1 takes the digits in 9! orders, which share the published total equally.
  const givens = "123......456......789......".padEnd(81, ".");
  const total = String(6_670_903_752_021_072_936_960n / 362_880n);
  const expected = { count: Number.MAX_SAFE_INTEGER, exact: false, total };
  assert.deepEqual(await count(givens, { limit: Infinity }), expected);
});

test("an estimate is near, repeats by its seed, and is the count where that is quick", async () => {
  const about = await estimate(EMPTY, { seed: 5 });
  assert.ok(Math.abs(about.estimate / 6.6709e21 - 1) < 0.02 && about.low < about.high);
  assert.deepEqual(await estimate(EMPTY, { seed: 5 }), about);
  assert.notDeepEqual(await estimate(EMPTY, { seed: 6 }), about);
  assert.deepEqual(await estimate(UNSOLVABLE), { estimate: 0, low: 0, high: 0 });
  const crossed = await estimate({ size: 9, givens: EMPTY, rules: { diagonals: "both" } });
  assert.ok(crossed.low < 5.5613e16 && 5.5613e16 < crossed.high);
  await assert.rejects(estimate(EMPTY, { budget: 10 }), { code: "gave-up" });
  await assert.rejects(estimate(EMPTY, { seed: -1 }), { code: "invalid-argument" });
});

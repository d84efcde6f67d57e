import assert from "node:assert/strict";
import { test } from "node:test";
import { count, estimate } from "../../www/lib/index.js";
import { added } from "../../www/lib/runtime/counts.js";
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

test("shares too large for a number add up to digits, and are not called exact", () => {
  const most = Number.MAX_SAFE_INTEGER;
  const past = (total) => ({ count: most, exact: false, total });
  const exactly = (count) => ({ count, exact: true });
  assert.deepEqual(added([exactly(most - 2), exactly(2)], Infinity), exactly(most));
  assert.deepEqual(added([exactly(most), exactly(2)], Infinity), past("9007199254740993"));
  assert.deepEqual(
    added([past("6670903752021072936959"), exactly(1)], Infinity),
    past("6670903752021072936960"),
  );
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

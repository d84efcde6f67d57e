import assert from "node:assert/strict";
import { test } from "node:test";
import * as known from "./helpers.js";

const { collect, digitsOf, EMPTY, freshRuntime, interceptInstances, PUZZLE } = known;

/** A fresh library, and the size of its module's memory and of its table of JavaScript values. */
async function measured(t) {
  let latest;
  interceptInstances(t, (exports) => {
    latest = exports;
    return exports;
  });
  const size = () => [latest.memory.buffer.byteLength, latest.__wbindgen_externrefs.length];
  return { runtime: await freshRuntime(), size };
}

test("100,000 calls leave the memory where the first thousand did", async (t) => {
  const { runtime, size } = await measured(t);
  const lines = known.mixedLines(100);
  const others = [
    (line) => runtime.solve(digitsOf(line)),
    (line) => runtime.solve(line.slice(1)).catch(() => {}),
    (line) => runtime.ask("count", line, { limit: 5 }),
    (line) => runtime.parse(line),
    (line) => runtime.format(line, "grid"),
    async (line) => (await runtime.solveAll(`${line}\n${line}`)).toText(),
    (line) => runtime.solveAll(`${line}\n${line.slice(1)}\n${line}`),
    () => collect(runtime.stream("solutions", EMPTY), 1),
  ];
  let settled;
  for (let call = 0; call < 100_000; call++) {
    if (call === 1000) settled = size();
    const line = lines[call % 100];
    await (call % 5 ? runtime.solve(line) : others[(call / 5) % others.length](line));
  }
  assert.deepEqual(size(), settled);
});

test("the first module's own allocator uses its memory again", async (t) => {
  const { runtime, size } = await measured(t);
  const sizes = [];
  for (const [call, line] of known.mixedLines(1200).entries()) {
    await runtime.diagnose(line);
    await runtime.survey({ size: 9, givens: line, title: "x".repeat((call * 7919) % 20_000) });
    if (call % 400 === 399) sizes.push(size()[0]);
  }
  assert.ok(sizes[2] <= sizes[0] + 2 ** 17, `the memory grew: ${sizes}`);
});

test("a long file passes through the module in pieces", async (t) => {
  const { runtime, size } = await measured(t);
  const batch = await runtime.solveAll(`${PUZZLE}\n`.repeat(500_000), { workers: 0 });
  assert.equal(batch.totals.unique, 500_000);
  assert.ok(size()[0] < 12e6, `41 MB of text took ${size()[0]} bytes`);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../tools/serve.js";
import * as known from "./helpers.js";

const { freshRuntime, interceptInstances, PUZZLE, rejectsWith, SOLUTION, wasmPath } = known;

const solves = async (runtime) => assert.equal((await runtime.solve(PUZZLE)).solution, SOLUTION);

/** A fresh library, and the variants that it has asked for. */
async function watched() {
  const [runtime, asked] = [await freshRuntime(), []];
  const locate = (file) => {
    asked.push(file.replace(/-\w+\.wasm$/, ""));
    return wasmPath(file);
  };
  await runtime.init({ locate });
  return { runtime, asked };
}

test("a larger module loads once, and only when it is needed", async () => {
  const { runtime, asked } = await watched();
  await solves(runtime);
  await runtime.ask("diagnose", known.UNSOLVABLE);
  await known.collect(runtime.solutions(known.TWO_WAYS));
  await runtime.survey(PUZZLE);
  assert.deepEqual(asked, ["first-simd"]);
  await runtime.solveAll(`${PUZZLE}\n`.repeat(1000));
  await runtime.parse(PUZZLE);
  await runtime.trace(PUZZLE).next();
  assert.deepEqual(asked, ["first-simd", "classic-simd"]);
  await Promise.all([runtime.ask("rate", PUZZLE), runtime.ask("hint", PUZZLE), solves(runtime)]);
  assert.deepEqual(asked, ["first-simd", "classic-simd", "full-simd"]);
});

test("any call moves to the full module when its input needs that", async () => {
  const killer = { size: 9, givens: PUZZLE, rules: { cages: [{ sum: 10, cells: [2, 3] }] } };
  const list = `${PUZZLE}\n`.repeat(5000);
  const json = `${JSON.stringify({ size: 9, givens: PUZZLE })}\n`;
  const xml = `<opensudoku><game data="${PUZZLE.replaceAll(".", "0")}"/></opensudoku>`;
  for (const call of [
    async (runtime) => (await runtime.solve(killer)).solution,
    async (runtime) => (await runtime.solve(xml)).solution,
    async (runtime) => (await known.collect(runtime.stream("solutions", killer)))[0],
    async (runtime) => (await runtime.solveAll(xml)).at(0).solution,
    async (runtime) =>
      (await runtime.solveAll(json.repeat(5000) + JSON.stringify(killer))).at(5000).solution,
    async (runtime) => (await runtime.solve((await runtime.parse(xml))[0])).solution,
  ]) {
    const { runtime, asked } = await watched();
    await runtime.solveAll(list);
    assert.equal(await call(runtime), SOLUTION);
    assert.deepEqual(asked, ["first-simd", "classic-simd", "full-simd"], `${call}`);
  }
});

test("locate may give a path, a URL, bytes, a module, or a promise of one", async () => {
  for (const locate of [
    (file) => pathToFileURL(wasmPath(file)),
    (file) => pathToFileURL(wasmPath(file)).href,
    (file) => readFileSync(wasmPath(file)),
    (file) => Uint8Array.from(readFileSync(wasmPath(file))).buffer,
    (file) => WebAssembly.compile(readFileSync(wasmPath(file))),
  ]) {
    const runtime = await freshRuntime();
    await runtime.init({ locate });
    await solves(runtime);
  }
});

test("after a failed download the next call works", async (t) => {
  let down = true;
  const server = await serve({ before: (_, response) => down && response.writeHead(503).end() });
  t.after(server.close);
  const runtime = await freshRuntime();
  const locate = (file) => `${server.url}lib/wasm/${file}`;
  await rejectsWith(runtime.init({ locate }), "load-failed", /first-simd.*503/);
  down = false;
  await solves(runtime);
  down = true;
  await rejectsWith(runtime.ask("rate", PUZZLE), "load-failed", /full-simd.*503/);
  await solves(runtime);
  down = false;
  assert.equal((await runtime.ask("rate", PUZZLE)).difficulty, "easy");
});

test("a module of another version, or no module at all, is refused", async () => {
  const other = (file) => {
    const bytes = readFileSync(wasmPath(file));
    bytes[bytes.length - 1] ^= 1;
    return bytes;
  };
  await rejectsWith((await freshRuntime()).init({ locate: other }), "load-failed", /version/);
  const page = () => Buffer.from("<!doctype html>");
  await rejectsWith((await freshRuntime()).init({ locate: page }), "load-failed");
});

test("without SIMD the scalar module runs", async (t) => {
  t.mock.method(WebAssembly, "validate", () => false);
  const { runtime, asked } = await watched();
  await solves(runtime);
  assert.deepEqual(asked, ["first-scalar"]);
  assert.equal((await runtime.solveAll(PUZZLE)).totals.unique, 1);
  assert.deepEqual(asked, ["first-scalar", "full-scalar"]);
});

test("a SIMD module that miscomputes gives way to the scalar one", async (t) => {
  let instances = 0;
  interceptInstances(t, (exports) => {
    if (instances++ > 0) return exports;
    const solveSmall = (file, budget) => exports.solveSmall(file.replaceAll("8", "9"), budget);
    return { ...exports, solveSmall };
  });
  const { runtime, asked } = await watched();
  await solves(runtime);
  await runtime.ask("rate", PUZZLE);
  assert.deepEqual(asked, ["first-simd", "first-scalar", "full-scalar"]);
});

test("after a trap the next call works, in a new instance", async (t) => {
  const instances = [];
  interceptInstances(t, (exports) => {
    instances.push(exports);
    return exports;
  });
  const { runtime, asked } = await watched();
  const batch = await runtime.solveAll(PUZZLE);
  // A string at an address outside the memory: a real trap, which spoils this instance for good.
  const { attempt } = instances[1];
  instances[1].attempt = (_, ...rest) => attempt(-16, ...rest);
  await rejectsWith(runtime.ask("count", PUZZLE), "internal", /RuntimeError/);
  await Promise.all([solves(runtime), solves(runtime)]);
  assert.equal(batch.toText(), `${SOLUTION} unique\n`);
  assert.equal(instances.length, 3);
  assert.deepEqual(asked, ["first-simd", "classic-simd"]);
});

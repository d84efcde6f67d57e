// A panic or a trap on one record leaves the rest of its list answered.

import assert from "node:assert/strict";
import { test } from "node:test";
import workerThreads from "node:worker_threads";
import { SudokuError } from "../../www/lib/error.js";
import { freshRuntime, HARD, PUZZLE, SOLUTION, UNSOLVABLE } from "./helpers.js";

const NINES = "9".repeat(81);
const CURSED = { size: 9, givens: PUZZLE, title: "cursed" };

/**
 * Makes every instance on this thread fail in earnest when it comes to solve `NINES` or `CURSED`:
 * by a panic in Rust, or by a trap. It also runs in workers, so it uses nothing outside itself.
 */
function sabotage(how) {
  const { instantiate } = WebAssembly;
  const holdsFault = (part) => {
    if (!(part instanceof Uint8Array)) return false;
    const bytes = Buffer.from(part.buffer, part.byteOffset, part.length);
    for (let index = bytes.readUInt32LE(24); index < bytes.readUInt32LE(28); index++) {
      const record = bytes.subarray(36 + 82 * index).subarray(0, 82);
      const source = () => bytes.toString("utf8", record.readUInt32LE(0), record.readUInt32LE(4));
      const isNines = () => record.subarray(0, 81).every((cell) => cell === 0x90);
      if (record[81] ? source().includes("cursed") : isNines()) return true;
    }
    return false;
  };
  WebAssembly.instantiate = async (module, imports) => {
    const { exports } = await instantiate(module, imports);
    // An empty part has no header to read, and a job outside the memory cannot be read at all.
    const fail = () => (how === "panic" ? exports.lines(1, 0) : exports.job_run(-16, 0));
    let isDoomed = false;
    const faulty = {
      job_new(...args) {
        isDoomed = holdsFault(args[2]);
        return exports.job_new(...args);
      },
      job_run: (...args) => (isDoomed ? fail() : exports.job_run(...args)),
      attempt: (...args) => (holdsFault(args[2]) ? fail() : exports.attempt(...args)),
      solveSmall: (file, budget) =>
        file.includes("9".repeat(81)) ? fail() : exports.solveSmall(file, budget),
    };
    return { exports: { ...exports, ...faulty } };
  };
}

/** A fresh library with the fault on this thread and in its workers, and how many have started. */
async function faulty(t, how) {
  const [{ instantiate }, { Worker }] = [WebAssembly, workerThreads];
  const workers = [];
  sabotage(how);
  workerThreads.Worker = class extends Worker {
    constructor(source, options) {
      super(`(${sabotage})("${how}");${source}`, options);
      workers.push(this);
    }
  };
  t.after(() => {
    WebAssembly.instantiate = instantiate;
    workerThreads.Worker = Worker;
  });
  return { runtime: await freshRuntime(), workers };
}

const CAUSES = { panic: /^The solver failed: .*panicked at src/, trap: /RuntimeError/ };

async function assertFailsAlone(batch, lines, cause) {
  const isFault = (line) => line === NINES || line.includes("cursed");
  const printed = { [PUZZLE]: `${SOLUTION} unique\n`, [UNSOLVABLE]: "- none\n" };
  assert.ok(batch.toText() === lines.map((line) => printed[line] ?? "- invalid\n").join(""));
  assert.equal(batch.totals.invalid, lines.filter((line) => !printed[line]).length);
  assert.equal(batch.totals.unique, lines.filter((line) => line === PUZZLE).length);
  for (const [index, { error }] of [...batch].entries()) {
    assert.equal(error?.code === "internal", isFault(lines[index]));
    if (!isFault(lines[index])) continue;
    assert.ok(error instanceof SudokuError);
    assert.match(error.message, cause);
    assert.deepEqual([error.line, batch.line(index)], [index + 1, index + 1]);
    assert.deepEqual(
      await batch.puzzle(index),
      lines[index] === NINES ? { size: 9, givens: NINES } : CURSED,
    );
  }
}

const listOf = (length, placed) =>
  Array.from({ length }, (_, index) => placed[index] ?? (index % 5 ? PUZZLE : UNSOLVABLE));

for (const [how, cause] of Object.entries(CAUSES)) {
  test(`a ${how} in a short list fails one record`, async (t) => {
    const { runtime } = await faulty(t, how);
    for (const lines of [[NINES], listOf(3, { 1: NINES }), listOf(500, { 499: NINES })]) {
      await runtime.init();
      await assertFailsAlone(await runtime.solveAll(lines.join("\n")), lines, cause);
    }
    assert.equal((await runtime.solve(PUZZLE)).solution, SOLUTION);
  });

  for (const [where, options, useWorkers] of [
    ["in workers", { workers: 2 }, true],
    ["on the calling thread", { workers: 0 }, true],
    ["where no worker is allowed", { workers: 2 }, false],
  ]) {
    test(`${how}s ${where} fail their records alone`, async (t) => {
      const { runtime, workers } = await faulty(t, how);
      await runtime.init({ useWorkers });
      const cursed = JSON.stringify(CURSED);
      const placed = { 9000: NINES, 9001: NINES, 12000: PUZZLE.slice(1), 19999: cursed };
      const [lines, reports] = [listOf(20_000, placed), []];
      const onProgress = (report) => reports.push(report);
      const file = new Blob([lines.join("\n")]);
      const batch = await runtime.solveAll(file, { ...options, onProgress });
      await assertFailsAlone(batch, lines, cause);
      assert.equal(workers.length > 0, where === "in workers");
      assert.deepEqual(reports.at(-1), { done: 20_000, fraction: 1, totals: batch.totals });
    });
  }
}

test("the cause comes in the caller's language", async (t) => {
  const { runtime } = await faulty(t, "trap");
  const { error } = (await runtime.solveAll(NINES, { language: "zh" })).at(0);
  assert.match(error.message, /^\p{Script=Han}.*RuntimeError/u);
});

test("a list in which every record fails can be stopped", async (t) => {
  const { runtime } = await faulty(t, "panic");
  const options = { workers: 0, signal: AbortSignal.timeout(100) };
  await assert.rejects(runtime.solveAll(`${NINES}\n`.repeat(1e5), options), {
    name: "TimeoutError",
  });
});

test("a worker that dies costs no record", async (t) => {
  const { runtime, workers } = await faulty(t, "trap");
  const onProgress = () => workers[0].terminate();
  const batch = await runtime.solveAll(`${HARD}\n`.repeat(4000), { workers: 2, onProgress });
  assert.deepEqual([batch.length, batch.totals.unique], [4000, 4000]);
  assert.equal(workers[0].threadId, -1);
});

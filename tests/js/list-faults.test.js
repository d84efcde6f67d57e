// A panic or a trap on one record leaves the rest of its list answered.

import assert from "node:assert/strict";
import { test } from "node:test";
import workerThreads from "node:worker_threads";
import { SudokuError } from "../../www/lib/error.js";
import { table } from "../../www/lib/publish.js";
import { freshRuntime, HARD, PUZZLE, SOLUTION, UNSOLVABLE } from "./helpers.js";

const NINES = "9".repeat(81);
const JINXED = JSON.stringify({ givens: PUZZLE, title: "jinxed" });
const CURSED = { size: 9, givens: PUZZLE, title: "cursed" };

/**
 * Makes every instance on this thread fail in earnest when it comes to solve `NINES` or `CURSED`,
 * or has read `JINXED`: by a panic in Rust, or by a trap. It also runs in workers, so it uses nothing
 * outside itself.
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
    const dooms = ([at, length, input]) =>
      Buffer.from(exports.memory.buffer, at, length).toString() === "fill"
        ? input.includes("9".repeat(81)) && !input.includes('"fault":"')
        : holdsFault(input);
    // It follows the lines of one reader at a time.
    let [line, avoided] = [1, []];
    const faulty = {
      cutter_new() {
        [line, avoided] = [1, []];
        return exports.cutter_new();
      },
      cutter_avoid(...args) {
        avoided.push(args[1]);
        return exports.cutter_avoid(...args);
      },
      cutter_push(cutter, at, length, last) {
        let read = 0;
        for (const text of Buffer.from(exports.memory.buffer, at, length)
          .toString()
          .split(/(?<=\n)/)) {
          read += text.length;
          if (text.includes("jinxed") && !avoided.includes(line)) {
            const start = exports.__wbindgen_malloc(read, 1);
            new Uint8Array(exports.memory.buffer).copyWithin(start, at, at + read);
            exports.cutter_push(cutter, start, read, last && read === length);
            fail();
          }
          line += text.endsWith("\n");
        }
        return exports.cutter_push(cutter, at, length, last);
      },
      job_new(...args) {
        isDoomed = dooms(args);
        return exports.job_new(...args);
      },
      job_run: (...args) => (isDoomed ? fail() : exports.job_run(...args)),
      attempt: (...args) => (dooms(args) ? fail() : exports.attempt(...args)),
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

const PRINTED = { [PUZZLE]: `${SOLUTION} unique\n`, [UNSOLVABLE]: "- none\n" };
const printedFor = (lines) => lines.map((line) => PRINTED[line] ?? "- invalid\n").join("");

async function assertFailsAlone(batch, lines, cause) {
  const isFault = (line) => line === NINES || line.includes("cursed");
  assert.ok(batch.toText() === printedFor(lines));
  assert.equal(batch.totals.invalid, lines.filter((line) => !PRINTED[line]).length);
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

  test(`a ${how} in the reader fails its line alone`, async (t) => {
    const { runtime } = await faulty(t, how);
    const places = [0, 9000, 9001, 19_998];
    const lines = listOf(20_000, Object.fromEntries(places.map((place) => [place, JINXED])));
    const expected = places.map((place) => ["internal", place + 1]);
    const told = (errors) => errors.map(({ code, line }) => [code, line]);

    const batch = await runtime.solveAll(lines.join("\n"), { workers: 2 });
    assert.ok(batch.toText() === printedFor(lines));
    assert.deepEqual(told(places.map((place) => batch.at(place).error)), expected);
    // The reader words its own fault, where the runtime words the solver's.
    const { message } = batch.at(0).error;
    assert.match(message, /^The solver failed on this puzzle: /);
    assert.match(message.replace(" on this puzzle", ""), cause);

    const errors = [];
    const puzzles = await runtime.parse(lines.join("\n"), { onError: (it) => errors.push(it) });
    assert.deepEqual(told(errors), expected);
    assert.ok(`${puzzles.map((it) => it.givens)}` === `${lines.filter((it) => it !== JINXED)}`);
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

for (const workers of [0, 2]) {
  test(`a trap fails one row of a table, with ${workers} workers`, async (t) => {
    await faulty(t, "trap");
    const lines = listOf(9000, { 0: NINES, 4000: NINES, 4001: NINES, 8999: NINES });
    // A note of two lines is still one row.
    const rows = lines.map((line, at) => `${line},"row\n${at}"`);
    const options = { columns: ["status", "problem"], workers };
    const filled = await table(new Blob([["puzzle,note", ...rows].join("\n")]), options);
    assert.deepEqual([filled.rows, filled.invalid], [9000, 4]);
    const added = { [PUZZLE]: "unique,", [UNSOLVABLE]: "none,", [NINES]: "invalid,CAUSE" };
    const text = (await filled.blob.text()).replace(
      /"The solver failed.*RuntimeError.*"/g,
      "CAUSE",
    );
    const expected = rows.map((row, at) => `${row},${added[lines[at]]}\n`);
    assert.ok(
      text.replaceAll("\r", "") === `puzzle,note,status,problem\n${expected.join("")}`,
      text.slice(0, 600),
    );
  });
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

test("a reader that fails on line after line is given up", async (t) => {
  const { runtime } = await faulty(t, "trap");
  await assert.rejects(runtime.solveAll(`${JINXED}\n`.repeat(1000)), { code: "internal" });
});

test("a worker that dies costs no record", async (t) => {
  const { runtime, workers } = await faulty(t, "trap");
  const onProgress = () => workers[0].terminate();
  const batch = await runtime.solveAll(`${HARD}\n`.repeat(4000), { workers: 2, onProgress });
  assert.deepEqual([batch.length, batch.totals.unique], [4000, 4000]);
  assert.equal(workers[0].threadId, -1);
});

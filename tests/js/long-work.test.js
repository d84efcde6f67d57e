// Long work leaves the calling thread free and can be stopped. No test here reads a clock.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setImmediate, setTimeout } from "node:timers/promises";
import workerThreads from "node:worker_threads";
import { count, init, solutions, solve, solveAll, trace } from "../../www/lib/index.js";
import { collect, EMPTY, freshRuntime, HARD, inNewProcess, PUZZLE } from "./helpers.js";

const HARD_FILE = `${HARD}\n`.repeat(300_000);

async function drain(iterable) {
  for await (const _ of iterable);
}

const ENDLESS = {
  count: (signal) => count(EMPTY, { limit: Infinity, signal }),
  solutions: (signal) => drain(solutions(EMPTY, { signal })),
  solveAll: (signal) => solveAll(HARD_FILE, { signal }),
  "solveAll on the calling thread": (signal) => solveAll(HARD_FILE, { signal, workers: 0 }),
};

for (const useWorkers of [true, false]) {
  describe(useWorkers ? "with workers" : "without workers", () => {
    for (const [name, start] of Object.entries(ENDLESS)) {
      test(`${name} lets other work through, and stops at once`, async () => {
        await init({ useWorkers });
        const controller = new AbortController();
        const outcome = start(controller.signal).catch((reason) => reason);
        await setTimeout(150);
        assert.equal((await solve(PUZZLE)).status, "unique");
        assert.equal((await count(EMPTY, { limit: 100_000 })).count, 100_000);
        controller.abort("enough");
        const twoTurns = setImmediate().then(() => setImmediate("still running"));
        assert.equal(await Promise.race([outcome, twoTurns]), "enough");
      });
    }

    test("a long count reports progress", async () => {
      await init({ useWorkers });
      const [controller, reports] = [new AbortController(), []];
      const onProgress = (report) =>
        reports.push(report) && report.count > reports[0].count && controller.abort();
      const options = { limit: Infinity, signal: controller.signal, onProgress };
      await assert.rejects(count(EMPTY, options), { name: "AbortError" });
      const grown = reports.filter(({ count }) => count > reports[0].count);
      assert.equal(grown.length, 1);
      assert.ok(reports[0].nodes < grown[0].nodes);
    });
  });
}

test("a signal that has already aborted stops every call", async () => {
  const options = { signal: AbortSignal.abort() };
  const calls = [solve, count, solveAll].map((call) => call(PUZZLE, options));
  calls.push(collect(solutions(PUZZLE, options)), collect(trace(PUZZLE, options)));
  await Promise.all(calls.map((call) => assert.rejects(call, { name: "AbortError" })));
});

/** Records the workers that are started during a test. */
function watchWorkers(t) {
  const workers = [];
  const { Worker } = workerThreads;
  workerThreads.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      workers.push(this);
    }
  };
  t.after(() => {
    workerThreads.Worker = Worker;
  });
  return workers;
}

test("long calls share a worker, and files use as many as asked for", async (t) => {
  const [workers, runtime] = [watchWorkers(t), await freshRuntime()];
  await runtime.solveAll(`${HARD}\n`.repeat(4000), { workers: 0 });
  assert.equal(workers.length, 0);
  for (const _ of [1, 2]) await runtime.ask("count", EMPTY, { limit: 200_000 });
  assert.equal(workers.length, 1);
  await runtime.solveAll(`${HARD}\n`.repeat(4000), { workers: 3 });
  assert.equal(workers.length, 3);
});

test("when a worker dies its call fails, and the next call works", async (t) => {
  const [workers, runtime] = [watchWorkers(t), await freshRuntime()];
  const onProgress = () => workers[0].terminate();
  await assert.rejects(runtime.ask("count", EMPTY, { limit: Infinity, onProgress }), {
    code: "internal",
  });
  assert.equal((await runtime.ask("count", EMPTY, { limit: 200_000 })).count, 200_000);
});

test("more calls than workers all finish, with some aborted while they wait", async () => {
  await init({ useWorkers: true });
  const controller = new AbortController();
  const calls = Array.from({ length: 40 }, (_, index) =>
    index % 2
      ? count(EMPTY, { limit: Infinity, signal: controller.signal }).catch(({ name }) => name)
      : count(EMPTY, { limit: 50_000 }).then((result) => result.count),
  );
  await setTimeout(100);
  controller.abort();
  assert.deepEqual(
    await Promise.all(calls),
    calls.map((_, i) => (i % 2 ? "AbortError" : 50_000)),
  );
});

test("busy workers keep Node alive, and idle ones do not", async () => {
  const output = await inNewProcess(`
    const batch = await sudoku.solveAll("${HARD}\\n".repeat(4000), { workers: 2 });
    process.on("warning", console.log);
    const options = { limit: Infinity, signal: AbortSignal.timeout(50) };
    await Promise.allSettled(Array.from({ length: 12 }, () => sudoku.count("${EMPTY}", options)));
    console.log(batch.totals.unique);
    setTimeout(() => console.log("something is keeping Node alive"), 5000).unref();
  `);
  assert.equal(output, "4000");
});

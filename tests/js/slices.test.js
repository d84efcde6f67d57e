// Where no worker is allowed, analysis pauses, goes on where it was, and can be cancelled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { freshRuntime, HARD, interceptInstances } from "./helpers.js";

/** `HARD` with a 2 in r1c2, where a 1 belongs. Nothing clashes. */
const SPOILT = `82${HARD.slice(2)}`;

const CALLS = {
  diagnose: (runtime, options) => runtime.diagnose(SPOILT, options),
  hint: (runtime, options) => runtime.hint(HARD, options),
  explain: (runtime, options) => runtime.explain(HARD, options),
  rate: (runtime, options) => runtime.rate(HARD, options),
  generate: (runtime, options) => runtime.generate({ seed: 1, size: 12, ...options }),
};

/** A library without workers, whose clock a test drives. It notes the nodes after each slice. */
async function confined(t) {
  const state = { tick: 0, now: 0, nodes: [], afterSlice() {} };
  performance.now = () => (state.now += state.tick);
  t.after(() => delete performance.now);
  interceptInstances(t, (exports) => ({
    ...exports,
    job_run(job, milliseconds) {
      const result = exports.job_run(job, milliseconds);
      state.nodes.push(exports.job_nodes(job));
      state.afterSlice();
      return result;
    },
  }));
  const runtime = await freshRuntime();
  await runtime.init({ useWorkers: false });
  return { runtime, state };
}

for (const [name, call] of Object.entries(CALLS)) {
  test(`${name} gives the same result in slices, and other work runs between them`, async (t) => {
    const { runtime, state } = await confined(t);
    const whole = await call(runtime);
    assert.equal(state.nodes.length, 0, "a clock that stands still ends no slice");

    let [turns, turnsAtSlices] = [0, []];
    state.tick = 100;
    state.afterSlice = () => {
      turnsAtSlices.push(turns);
      setImmediate().then(() => turns++);
    };
    assert.deepEqual(await call(runtime), whole);
    assert.ok(state.nodes.length > 2, `${state.nodes.length} slices`);
    assert.deepEqual(turnsAtSlices, [...state.nodes.keys()]);
    const ascending = state.nodes.toSorted((a, b) => a - b);
    assert.deepEqual(state.nodes, ascending, "no slice starts over");
  });

  test(`${name} stops at the end of the slice in which it is cancelled`, async (t) => {
    const [{ runtime, state }, controller] = [await confined(t), new AbortController()];
    state.tick = 100;
    state.afterSlice = () => state.nodes.length === 2 && controller.abort("enough");
    assert.equal(
      await call(runtime, { signal: controller.signal }).catch((reason) => reason),
      "enough",
    );
    await setImmediate().then(setImmediate);
    assert.equal(state.nodes.length, 2);
  });
}

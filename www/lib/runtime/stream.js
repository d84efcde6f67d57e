// Results that come one by one. They are made lazily, in slices on the calling thread.

import { needsFull } from "./engine.js";
import { encode, placedIn } from "./input.js";
import { worded } from "./language.js";
import { loadEngine } from "./load.js";
import { checkOptions } from "./options.js";
import { pacer, SLICE_MS, throwIfAborted } from "./pace.js";
import { warnOfUnknown } from "./unknown-options.js";

/**
 * @import { Options } from "../types.js"
 * @import { Engine, Request } from "./engine.js"
 */

/**
 * @param {"solutions" | "trace"} task
 * @param {unknown} input
 * @param {Options} [options]
 * @returns {AsyncGenerator<any, void>}
 */
export async function* stream(task, input, options) {
  try {
    const { signal, budget } = checkOptions(options);
    const request = { task, input: encode(input), budget: budget ?? Infinity };
    await warnOfUnknown(options);
    throwIfAborted(signal);
    let given = 0;
    for (const tier of /** @type {const} */ ([task === "trace" ? "classic" : "first", "full"])) {
      // The full module starts over and repeats, in the same order, what the first has given.
      let repeats = given;
      try {
        for await (const items of groups(await loadEngine(tier, signal), request, signal)) {
          for (const item of items) {
            if (repeats-- > 0) continue;
            throwIfAborted(signal);
            given++;
            yield item;
          }
        }
        return;
      } catch (error) {
        if (!needsFull(error)) throw error;
      }
    }
  } catch (error) {
    throw await worded(placedIn(error, input), options?.language);
  }
}

/**
 * @param {Engine} engine
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
async function* groups(engine, request, signal) {
  const [job, pace] = [engine.job(request), pacer(signal)];
  try {
    for (; ; await pace()) {
      const group = engine.call(() => job.run(SLICE_MS));
      if (group === "[]") return;
      if (group) yield/** @type {unknown[]} */ (JSON.parse(group));
    }
  } finally {
    engine.free(job);
  }
}

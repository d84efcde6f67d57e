// Calls on one puzzle. Each is tried on the calling thread first, and moves away if it is long.

import { unpackAnswer } from "./answer.js";
import { encode, placedIn } from "./input.js";
import { loadEngine, setLocate, withEngine } from "./load.js";
import { checkOptions, invalid, nameOf } from "./options.js";
import { FIRST_TRY_MS } from "./pace.js";
import { allowWorkers } from "./pool.js";
import { finishOn, takeThread } from "./threads.js";

/**
 * @import { InitOptions, Options, Recipe, SearchOptions } from "../types.js"
 * @import { Engine, Request } from "./engine.js"
 */

const COUNT_LIMIT = 1_000_000;
const FULL_TASKS = new Set(["hint", "explain", "rate", "generate"]);

/** @param {InitOptions} [options] */
export async function init(options) {
  const { locate, useWorkers } = checkOptions(options);
  if (locate) setLocate(locate);
  if (typeof useWorkers === "boolean") allowWorkers(useWorkers);
  await loadEngine("first");
}

/**
 * @param {unknown} input
 * @param {SearchOptions} [options]
 */
export async function solve(input, options) {
  return unpackAnswer(await perform("solve", input, options));
}

/**
 * @param {string} task One whose result is JSON.
 * @param {unknown} input
 * @param {SearchOptions & { limit?: number }} [options]
 */
export async function ask(task, input, options) {
  return JSON.parse(await perform(task, input, options));
}

/**
 * @param {unknown} input
 * @param {unknown} style
 * @returns {Promise<string>}
 */
export async function format(input, style) {
  const encoded = encode(input);
  if (typeof style !== "string") throw invalid(`The style must be a string, not ${nameOf(style)}.`);
  try {
    return await withEngine("first", undefined, (engine) =>
      engine.call((wasm) => wasm.format(encoded, style)),
    );
  } catch (error) {
    throw placedIn(error, input);
  }
}

/** @param {Options & Recipe} [options] */
export async function generate(options) {
  const { seed, difficulty, symmetry, size, rules, signal, budget } = checkOptions(options);
  // The size and rules travel as a puzzle with no givens, which Rust can read and check.
  const side = size ?? 9;
  const blank = encode({ size: side, givens: ".".repeat(side * side), rules: rules ?? undefined });
  const puzzle = withEngine("full", signal, (engine) => {
    const chosenSeed = seed ?? engine.call((wasm) => wasm.randomSeed());
    const input = { seed: chosenSeed, difficulty, symmetry, blank };
    const request = { task: "generate", input, budget: budget ?? Infinity, limit: 0 };
    return engine.attempt(request, FIRST_TRY_MS) ?? elsewhere(engine, request, { signal });
  });
  return JSON.parse(await puzzle.catch((error) => Promise.reject(placedIn(error, options))));
}

/**
 * @param {string} task
 * @param {unknown} input
 * @param {SearchOptions & { limit?: number }} [options]
 * @returns {Promise<string>}
 */
async function perform(task, input, options) {
  const checked = checkOptions(options);
  const [budget, limit] = [checked.budget ?? Infinity, checked.limit ?? COUNT_LIMIT];
  const request = { task, input: encode(input), budget, limit };
  try {
    return await withEngine(
      FULL_TASKS.has(task) ? "full" : "first",
      checked.signal,
      (engine) => engine.attempt(request, FIRST_TRY_MS) ?? elsewhere(engine, request, checked),
    );
  } catch (error) {
    throw placedIn(error, input);
  }
}

/**
 * @param {Engine} engine
 * @param {Request} request
 * @param {SearchOptions} options
 */
async function elsewhere(engine, request, options) {
  const thread = await takeThread(engine, options.signal);
  try {
    return await finishOn(thread, request, options);
  } finally {
    thread.release();
  }
}

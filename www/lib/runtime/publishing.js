// What pictures and tables need of the runtime. It loads on first use.

import { Engine } from "./engine.js";
import { encode, placedIn } from "./input.js";
import { LIBRARY, loadWords } from "./language.js";
import { loadEngine } from "./load.js";
import { FIRST_TRY_MS } from "./pace.js";
import { isFault } from "./rescue.js";
import { finishOn, LocalThread, takeThread } from "./threads.js";

/**
 * @import { FormatOptions } from "../types.js"
 * @import { Request } from "./engine.js"
 */

/**
 * Runs a request in a worker, unless `workers` is 0.
 * @type {(request: Request, options: { signal?: AbortSignal, workers?: number }) => Promise<string>}
 */
async function perform(request, { signal, workers }) {
  const engine = await loadEngine("full", signal);
  const thread =
    workers === 0 ? new LocalThread(engine) : await takeThread(engine, signal, workers);
  try {
    return await finishOn(thread, request, { signal });
  } finally {
    thread.release();
  }
}

/**
 * An instance that no other call shares, and so no other's trap spoils.
 * @param {{ module: WebAssembly.Module }} shared
 */
export const ownEngine = ({ module }) => Engine.start(module);

/**
 * Fills a block of a table. Where that traps it fills each half, and so on down to the row at fault.
 * @param {string} plan
 * @param {{ text: string, fault?: string }} block
 * @param {Parameters<typeof perform>[1]} options
 * @returns {AsyncGenerator<any>} As `src/table/fill.rs` gives them.
 */
export async function* fillBlock(plan, block, options) {
  const input = `${plan}\n${JSON.stringify(block)}`;
  const ask = async (/** @type {string} */ task) =>
    JSON.parse(await perform({ task, input, budget: 0 }, options));
  try {
    yield await ask("fill");
  } catch (error) {
    if (!isFault(error) || block.fault) throw error;
    const fault = `${error.phrase?.args?.reason ?? error.code}`;
    const smaller = (await ask("halve")) ?? [{ ...block, fault }];
    for (const part of smaller) yield* fillBlock(plan, part, options);
  }
}

/**
 * The caption is worded here, and then set in Rust.
 * @type {(input: unknown, options: FormatOptions) => Promise<string>}
 */
export async function svg(input, { step, solution, signal, language }) {
  const [engine, words] = await Promise.all([
    loadEngine("full", signal),
    loadWords(language, ...LIBRARY),
  ]);
  try {
    const puzzle = engine.call((wasm) => wasm.format(encode(input), "json"));
    const { rules } = JSON.parse(engine.attempt({ task: "survey", input: puzzle, budget: 0 }, 0));
    const captions = rules.map((/** @type {any} */ rule) => words.format(rule));
    const scene = JSON.stringify({ step, solution: solution ?? false, captions });
    const request = { task: "svg", input: `${scene}\n${puzzle}`, budget: Infinity };
    return JSON.parse(
      engine.attempt(request, FIRST_TRY_MS) ?? (await perform(request, { signal })),
    );
  } catch (error) {
    throw placedIn(error, input);
  }
}

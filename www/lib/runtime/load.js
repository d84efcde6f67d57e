// Keeps the calling thread's engine: the small first module, until a call needs a larger one.

import { SudokuError } from "../error.js";
import { compile } from "./download.js";
import { Engine, needsFull } from "./engine.js";
import { failure, phrase } from "./failure.js";
import { abortable, throwIfAborted } from "./pace.js";
import { hasSimd, passesSelfTest, requireWebAssembly } from "./support.js";

/**
 * @import { InitOptions } from "../types.js"
 * @import { Tier } from "./download.js"
 */

/** @type {InitOptions["locate"]} */
let locate;
/** @type {Partial<Record<Tier, Engine>>} */
const engines = {};
/** @type {Partial<Record<Tier, Promise<Engine>>>} */
let loading = {};
let simdMiscomputes = false;

/** @param {string} name Of a WebAssembly file that another bundle loads. */
export const locateFile = (name) => locate?.(name);

/** @param {InitOptions["locate"]} newLocate */
export function setLocate(newLocate) {
  locate = newLocate;
  // A download from the old place may be under way, and bound to fail.
  loading = {};
}

/**
 * The largest tier that is loaded, or else this one. Each can do all that the smaller ones can.
 * @param {Tier} least
 * @returns {Tier}
 */
const serving = (least) =>
  engines.full ? "full" : engines.classic && least === "first" ? "classic" : least;

/**
 * The engine, if it is ready.
 * @param {Tier} tier
 */
export function readyEngine(tier) {
  const engine = engines[serving(tier)];
  return engine?.broken ? undefined : engine;
}

/**
 * Loads the engine, or replaces a broken one. A failure is not remembered: the next call tries anew.
 * @param {Tier} least
 * @param {AbortSignal} [signal]
 * @returns {Promise<Engine>}
 */
export async function loadEngine(least, signal) {
  const tier = serving(least);
  const ready = readyEngine(tier);
  if (ready) return ready;
  const pending = loading;
  pending[tier] ??= start(tier).finally(() => delete pending[tier]);
  return abortable(pending[tier], signal);
}

/**
 * Does `work` in an engine, and again in the full one if it turns out to need that.
 * @template T
 * @param {Tier} tier
 * @param {AbortSignal | undefined} signal
 * @param {(engine: Engine) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withEngine(tier, signal, work) {
  throwIfAborted(signal);
  try {
    return await work(readyEngine(tier) ?? (await loadEngine(tier, signal)));
  } catch (error) {
    if (!needsFull(error)) throw error;
    return work(await loadEngine("full", signal));
  }
}

/** @param {Tier} tier */
async function start(tier) {
  try {
    const broken = engines[tier];
    engines[tier] = await (broken ? Engine.start(broken.module) : startBest(tier));
    return engines[tier];
  } catch (cause) {
    if (cause instanceof SudokuError) throw cause;
    const broken = cause instanceof WebAssembly.CompileError;
    throw failure("load-failed", broken ? phrase("not-a-module") : phrase("not-loaded"), { cause });
  }
}

/** @param {Tier} tier */
async function startBest(tier) {
  await requireWebAssembly();
  if (hasSimd() && !simdMiscomputes) {
    try {
      const engine = await Engine.start(await compile(tier, "simd", locate));
      if (passesSelfTest(engine)) return engine;
      simdMiscomputes = true;
    } catch (error) {
      if (!(error instanceof WebAssembly.CompileError)) throw error;
    }
  }
  return Engine.start(await compile(tier, "scalar", locate));
}

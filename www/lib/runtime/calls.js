// Calls on one puzzle. Each is tried on the calling thread first, and moves away if it is long.

import { unpackAnswer } from "./answer.js";
import { invalid, phrase } from "./failure.js";
import { encode, placedIn } from "./input.js";
import { LIBRARY, loadWords, onDemand, setLanguage } from "./language.js";
import { loadEngine, readyEngine, setLocate, withEngine } from "./load.js";
import { checkOptions, nameOf } from "./options.js";
import { abortable, FIRST_TRY_MS, throwIfAborted } from "./pace.js";
import { answerAt } from "./part.js";
import { allowWorkers, finishOn, takeThread } from "./threads.js";

/**
 * @import { Answer, InitOptions, Options, Recipe, SearchOptions } from "../types.js"
 * @import { Tier } from "./download.js"
 * @import { Engine, Request } from "./engine.js"
 */

export const COUNT_LIMIT = 1_000_000;
/** Reading cannot pause, and a longer input may take many milliseconds. */
const LONGEST_HERE = 32 << 10;
const LINE = 81 + "\r\n".length;
/** About a millisecond, and enough for nearly every puzzle. */
const LINE_NODES = 2000;
const TEACHING = /^(hint|explain|rate|steps|techniques)/;
const FULL_TASKS = /^(canonical|redundant)/;
/** @type {Record<string, string[] | undefined>} The areas that each other result speaks from. */
const AREAS = { diagnose: ["diagnosis", "rules"] };

/** @param {Options} [options] */
export const publishing = (options) => onDemand(() => import("./publishing.js"), options?.language);

/** @param {InitOptions} [options] */
export async function init(options) {
  const { locate, useWorkers, language } = checkOptions(options);
  if (typeof language === "string") setLanguage(language);
  if (locate) setLocate(locate);
  if (typeof useWorkers === "boolean") allowWorkers(useWorkers);
  await loadEngine("first");
}

/**
 * @param {unknown} input
 * @param {SearchOptions} [options]
 */
export function solve(input, options) {
  const { signal, budget } = checkOptions(options);
  throwIfAborted(signal);
  return (
    solveLine(input, budget ?? Infinity) ?? perform("solve", input, options).then(unpackAnswer)
  );
}

/**
 * The short way for the commonest call: no job, no clock and no text to decode.
 * @param {unknown} input
 * @param {number} budget
 * @returns {Answer | undefined} Nothing, unless the input is a clean line and is soon solved.
 */
function solveLine(input, budget) {
  if (typeof input !== "string" || input.length > LINE) return undefined;
  const nodes = Math.min(budget, LINE_NODES);
  const part = readyEngine("first")?.call((wasm) => wasm.solveSmall(input, nodes));
  const answer = part && /** @type {Answer} */ (answerAt(part, 0));
  return answer?.status === "unknown" ? undefined : answer;
}

/**
 * @param {string} task One whose result is JSON.
 * @param {unknown} input
 * @param {SearchOptions & { limit?: number }} [options]
 */
export async function ask(task, input, options) {
  const working = perform(task, input, options);
  const areas = TEACHING.test(task) ? LIBRARY : AREAS[task];
  if (!areas) return JSON.parse(await working);
  // The words arrive while the module does. If the work fails too, that is the error to report.
  const loading = loadWords(options?.language, ...areas);
  loading.catch(() => {});
  const json = await working;
  const result = JSON.parse(json);
  if (json.includes('"id":"rule-')) await loadWords(options?.language, "clues");
  return (await abortable(loading, options?.signal)).fill(result);
}

/**
 * @param {unknown} input
 * @param {unknown} style
 * @param {import("../types.js").FormatOptions} [options]
 * @returns {Promise<string>}
 */
export async function format(input, style, options) {
  const { signal } = checkOptions(options);
  if (style === "svg") return (await publishing(options)).svg(input, { ...options });
  const encoded = encode(input);
  if (typeof style !== "string")
    throw invalid(phrase("style-not-string", { value: nameOf(style) }));
  try {
    return await withEngine("first", signal, (engine) =>
      engine.call((wasm) => wasm.format(encoded, style)),
    );
  } catch (error) {
    throw placedIn(error, input);
  }
}

/** @param {Options & Recipe} [options] */
export async function generate(options) {
  const { seed, size, rules, signal, budget, date, difficulty, symmetry, kind, clues, gentle } =
    checkOptions(options);
  // The size and rules travel as a puzzle with no givens, which Rust can read and check.
  const side = size ?? 9;
  const blank = encode({ size: side, givens: ".".repeat(side * side), rules: rules ?? undefined });
  const input = `${JSON.stringify({ seed, date, difficulty, symmetry, kind, clues, gentle, technique: options?.technique })}\n${blank}`;
  const number = seed ?? (await loadEngine("full", signal)).call((wasm) => wasm.randomSeed());
  const request = { task: "generate", input, budget: budget ?? Infinity, number };
  return JSON.parse(await complete("full", request, { signal }, options));
}

/**
 * @param {string} task
 * @param {unknown} input
 * @param {SearchOptions & { limit?: number, seed?: number }} [options]
 * @param {Tier} [tier]
 */
export function perform(task, input, options, tier = task === "estimate" ? "classic" : "first") {
  const checked = checkOptions(options);
  const number = task === "estimate" ? (checked.seed ?? 0) : (checked.limit ?? COUNT_LIMIT);
  const request = { task, input: encode(input), budget: checked.budget ?? Infinity, number };
  return complete(
    TEACHING.test(task) || FULL_TASKS.test(task) ? "full" : tier,
    request,
    checked,
    input,
  );
}

/**
 * @param {Tier} tier
 * @param {Request} request
 * @param {SearchOptions} options
 * @param {unknown} input As the caller gave it.
 * @returns {Promise<string>}
 */
async function complete(tier, request, options, input) {
  try {
    return await withEngine(
      tier,
      options.signal,
      (engine) => tryHere(engine, request) ?? elsewhere(engine, request, options),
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

/**
 * @param {Engine} engine
 * @param {Request} request
 * @returns {string | undefined}
 */
function tryHere(engine, request) {
  return request.input.length > LONGEST_HERE ? undefined : engine.attempt(request, FIRST_TRY_MS);
}

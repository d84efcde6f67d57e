// Makes a booklet: the solver draws a plate for each puzzle, and the press lays them out.

import { SudokuError } from "../error.js";
import { failure, invalid, phrase } from "../runtime/failure.js";
import { coreCount } from "../runtime/host.js";
import { kindOf } from "../runtime/input.js";
import { nameOf } from "../runtime/options.js";
import { abortable, pacer } from "../runtime/pace.js";
import { ask, generate, LIBRARY, loadWords, parse } from "../wasm/runtime.js";
import { inLanes } from "./lanes.js";
import { blobOf, isFile, jsonOf } from "./options.js";
import { loadFont, loadPress, withSheet } from "./press.js";

/**
 * @import { Recipe } from "../types.js"
 * @import { Book, BookOptions } from "./types.js"
 * @typedef {(signal: AbortSignal) => unknown} Order Gives a puzzle.
 */

/** `press/src/booklet.rs` has the same. */
const MOST_PUZZLES = 1000;
const USUAL_COUNT = 12;

const wrongLength = () => invalid(phrase("book-length", { most: MOST_PUZZLES }));

/** @type {(source: unknown, options: BookOptions) => Promise<Book>} */
export async function makeBook(source, options) {
  const { signal, language, onProgress } = options;
  const [press, words] = await Promise.all([startPress(options), loadWords(language, ...LIBRARY)]);
  const orders = await ordersOf(source, options);
  if (orders.length > MOST_PUZZLES) throw wrongLength();
  const isRecipe = kindOf(source) === "Object";
  const pace = pacer(signal);
  let done = 0;

  const drawn = await inLanes(
    orders.entries(),
    coreCount(),
    signal,
    async ([at, order], signal) => {
      await pace();
      try {
        const plate = await ask("plate", await order(signal), { signal, language });
        const [difficulty, ...rules] = [plate.difficulty, ...plate.rules].map((it) =>
          words.format(it),
        );
        return JSON.stringify({ ...plate, difficulty, rules });
      } catch (error) {
        if (isRecipe || !(error instanceof SudokuError) || error.code === "load-failed")
          throw error;
        const placed = phrase("book-about-puzzle", { number: at + 1, cause: error.phrase });
        const named = new SudokuError(error.code, words.format(placed), { phrase: placed });
        if (!options.onError) throw named;
        options.onError(named);
        return undefined;
      } finally {
        onProgress?.({ done: ++done, fraction: done / orders.length });
      }
    },
  );

  const plates = drawn.filter(Boolean);
  if (plates.length === 0) throw wrongLength();
  const title = options.title ?? words.say("book-title");
  const solutions = options.solutions === false ? null : words.say("book-solutions");
  const booklet = `{"title":${jsonOf(title)},"solutions":${jsonOf(solutions)},"plates":[${plates}]}`;
  let bytes = new Uint8Array();
  // The second font is large, and most booklets do without it.
  for (const font of /** @type {const} */ (["western", "chinese"])) {
    press.addFont(await abortable(loadFont(font), signal));
    try {
      bytes = new Uint8Array(press.print(booklet));
    } catch (cause) {
      throw failure("load-failed", phrase("not-loaded"), { cause });
    }
    if (!press.missing) break;
  }
  const blob = new Blob([bytes], { type: "application/pdf" });
  return { blob, pages: press.pages, puzzles: plates.length, missing: press.missing };
}

/** @param {BookOptions} options */
async function startPress(options) {
  const [paper, count] = [options.paper ?? "a4", options.perPage ?? 4];
  const { Press } = await loadPress(options.signal);
  try {
    return new Press(paper, count);
  } catch (cause) {
    throw invalid(
      cause === "paper" ? phrase("book-paper", { paper }) : phrase("book-per-page", { count }),
    );
  }
}

/** @type {(source: unknown, options: BookOptions) => Promise<Order[]>} */
async function ordersOf(source, { signal, language, onError }) {
  if (Array.isArray(source)) return source.map((puzzle) => () => puzzle);
  if (isFile(source)) {
    /** @param {Blob} text */
    const read = async (text) => {
      /** @type {SudokuError[]} */
      const errors = [];
      return {
        errors,
        puzzles: await parse(text, { signal, language, onError: (it) => errors.push(it) }),
      };
    };
    const { errors, puzzles } = await withSheet(
      blobOf(source),
      { signal },
      read,
      (it) => it.puzzles.length > 0,
    );
    if (errors.length && !onError) throw errors[0];
    for (const error of errors) onError?.(error);
    return puzzles.map((puzzle) => () => puzzle);
  }
  if (kindOf(source) !== "Object") throw invalid(phrase("book-source", { value: nameOf(source) }));
  const { count: asked, ...recipe } = /** @type {Recipe & { count?: number }} */ (source);
  const count = asked ?? (recipe.date ? 1 : USUAL_COUNT);
  if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES) throw wrongLength();
  if (recipe.date && count > 1) throw invalid(phrase("book-one-a-day"));
  return Array.from({ length: count }, (_, at) => (signal) => {
    const seed = at && typeof recipe.seed === "number" ? recipe.seed + at : recipe.seed;
    return generate({ gentle: true, ...recipe, seed, signal, language });
  });
}

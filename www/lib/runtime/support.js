// What this browser can run.

import { failure, phrase } from "./failure.js";
import { answerAt } from "./part.js";

/** @import { Engine } from "./engine.js" */

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

// biome-ignore format: a line a section
const SIMD_MODULE = [
  ...EMPTY_MODULE,
  1, 5, 1, 96, 0, 1, 123, // a type: () -> v128
  3, 2, 1, 0, // a function of that type
  10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11, // its code: i8x16.popcnt(i8x16.splat(0))
];

export const hasSimd = () => WebAssembly.validate(new Uint8Array(SIMD_MODULE));

/** Throws, with the reason and the remedy, unless WebAssembly may run here. */
export async function requireWebAssembly() {
  if (typeof WebAssembly !== "object") throw failure("load-failed", phrase("no-webassembly"));
  await WebAssembly.compile(new Uint8Array(EMPTY_MODULE)).catch((cause) => {
    throw failure("load-failed", phrase("webassembly-forbidden"), { cause });
  });
}

// Arto Inkala's puzzle of 2012 takes guesses, so it runs all of the band engine.
const PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLUTION =
  "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/** The sliced engine finishes this one by itself. */
const EASY = SOLUTION.replace(/.(...)/g, ".$1");
/** `SMALLEST_BATCH` in `src/solve/sliced`: with fewer, that engine would not run. */
const COPIES = 256;

/**
 * Whether a known puzzle comes out right, alone and in a batch. Some early SIMD compilers accept a
 * module and then miscompute. The budget keeps a broken search from hanging.
 * @param {Engine} engine
 */
export function passesSelfTest(engine) {
  const budget = 100_000;
  try {
    const single = engine.attempt({ task: "solve", input: PUZZLE, budget }, Infinity);
    const part = engine.call((wasm) => wasm.solveSmall(`${EASY}\n`.repeat(COPIES), budget));
    const last = part && answerAt(part, COPIES - 1);
    return single === `${SOLUTION}0` && last?.status === "unique" && last.solution === SOLUTION;
  } catch {
    return false;
  }
}

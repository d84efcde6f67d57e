// A new puzzle that needs a technique, at the position where that is the next step.

import { explain, generate } from "../../lib/index.js";
import { digitsBefore, puzzleAt } from "./position.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */

/** @typedef {{ position: Puzzle, step: Step }} Exercise */

/** @type {(technique: string, signal: AbortSignal, seed?: number) => Promise<Exercise>} */
export async function exercise(technique, signal, seed) {
  const puzzle = await generate({ technique, seed, signal });
  // Some techniques belong to the rating scale alone, and hints get by without them.
  for (const familiar of [true, false]) {
    const steps = await explain(puzzle, { familiar, signal });
    const kin = steps.filter(({ id }) => id === technique);
    const step = kin.find(({ rating }) => kin.every((other) => other.rating <= rating));
    if (!step) continue;
    const digits = digitsBefore(puzzle.givens, steps, steps.indexOf(step));
    const position = puzzleAt(puzzle, digits, step.needsMarks ? step.marks : undefined);
    return { position: { ...position, title: step.name }, step };
  }
  throw new Error(`The puzzle made for ${technique} does not use it.`);
}

// Reads every puzzle of a file.

import { SudokuError } from "../error.js";
import { checkFile, PartReader } from "./file.js";
import { errorWording } from "./language.js";
import { checkOptions } from "./options.js";
import { pacer } from "./pace.js";
import { invalidIn, lengthOf, puzzleAt } from "./part.js";
import { readCarefully } from "./rescue.js";

/** @import { CallOptions, Puzzle } from "../types.js" */

const PART_WEIGHT = 2048;

/**
 * @param {unknown} text
 * @param {CallOptions & { onError?: (error: SudokuError) => void }} [options]
 */
export async function parse(text, options) {
  const file = checkFile(text);
  const { onError, signal, language } = checkOptions(options);
  /** @type {Puzzle[]} */
  const puzzles = [];
  // A later reading must not report the same records again.
  let handled = 0;
  /** @type {import("./batch.js").Wording | undefined} */
  let word;

  /**
   * @param {Uint8Array} part
   * @param {number} index
   */
  function handle(part, index) {
    try {
      puzzles.push(puzzleAt(part, index));
    } catch (error) {
      if (!onError || !word || !(error instanceof SudokuError)) throw error;
      onError(word(error));
    }
    handled++;
  }

  await readCarefully(signal, async (engine, fatalLines) => {
    const [reader, pace] = [new PartReader(engine, file, fatalLines, signal), pacer(signal)];
    try {
      for (let start = 0; !reader.finished; ) {
        await reader.fill(PART_WEIGHT);
        const part = reader.take(PART_WEIGHT);
        if (!part) break;
        if (onError && invalidIn(part)) word ??= await errorWording(language);
        const end = start + lengthOf(part);
        while (handled < end) handle(part, handled - start);
        start = end;
        if (!reader.finished) await pace();
      }
    } finally {
      reader.close();
    }
  });
  return puzzles;
}

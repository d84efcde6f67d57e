// What the solver tells a board about its rules, kept in step with a changing puzzle.

import { survey } from "../wasm/runtime.js";
import { blankLike, same } from "./state/puzzle.js";

/** @import { Phrase, Puzzle } from "../types.js" */
/** @import { Figure } from "./shapes/figures.js" */

/**
 * @typedef {object} Survey
 * @property {[rows: number, columns: number][]} boxes The shapes that fit, the usual one first.
 * @property {number[]} regions Per cell.
 * @property {number[][]} peers Per cell, the cells that cannot hold its digit.
 * @property {number[][]} [open] Per cell, the digits that no peer holds.
 * @property {Figure[]} figures
 * @property {number} [margin] The room that figures take around the board.
 * @property {boolean} cornerLabels
 * @property {Phrase[]} rules Their names.
 * @property {Phrase[][]} notes Per cell, for screen readers.
 */

/** @type {(puzzle: Puzzle, language: string) => Promise<Survey>} */
export const surveyOf = (puzzle, language) => survey(puzzle, { language });

export class Surveyor {
  /** @type {Puzzle | undefined} */
  #asked;
  /** @type {{ puzzle: Puzzle, survey: Survey } | undefined} */
  #found;
  /** Settles when the last request has. */
  done = Promise.resolve();

  /**
   * @param {Puzzle} shown
   * @param {boolean} withDigits Whether `open` is wanted.
   * @param {string} language
   * @param {(error?: any) => void} updated
   */
  follow(shown, withDigits, language, updated) {
    const { givens, entries, candidates, rules } = shown;
    const puzzle = {
      ...blankLike(shown),
      ...(withDigits && { givens, entries, candidates }),
      rules,
    };
    if (same(puzzle, this.#asked)) return;
    this.#asked = puzzle;
    /** @type {(found?: Survey, error?: unknown) => void} */
    const settle = (found, error) => {
      if (this.#asked !== puzzle) return;
      this.#found = found && { puzzle, survey: found };
      if (!found) this.#asked = undefined;
      updated(error);
    };
    this.done = surveyOf(puzzle, language).then(settle, (error) => settle(undefined, error));
  }

  /** @type {(puzzle: Puzzle) => Survey | undefined} For a moment, that of the rules before. */
  toDraw({ size, grids }) {
    const { puzzle, survey } = this.#found ?? {};
    return puzzle?.size === size && same(puzzle.grids, grids) ? survey : undefined;
  }

  /** @type {(puzzle: Puzzle) => Partial<Survey>} Only what is true of this very puzzle. */
  facts(shown) {
    const [{ givens, entries, rules }, survey] = [shown, this.toDraw(shown)];
    const puzzle = survey && this.#found?.puzzle;
    if (!puzzle || !same(puzzle.rules, rules)) return {};
    const isCurrent = puzzle.givens === givens && puzzle.entries === entries;
    return isCurrent ? { ...survey } : { ...survey, open: undefined };
  }
}

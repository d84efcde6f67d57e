// Suggests a clue for a puzzle with several solutions, by having the solver count with each.

import { count, diagnose } from "../../index.js";
import { button } from "../modes/face.js";
import { placeOf, sameClues, symbolsOf, withGiven, withoutProgress } from "../state/puzzle.js";

/** @import { Candidate, Puzzle } from "../../types.js" */
/** @import { Session } from "../session.js" */

/** Past this many solutions left, one clue is as good as another. */
const COUNT_LIMIT = 50;
const NODES_A_TRIAL = 20_000;
/** Enough for every digit of every cell of a 9×9. */
const MOST_TRIALS = 729;
const SLICE_MS = 8;
const PATIENCE_MS = 200;

/**
 * The clue that leaves the fewest solutions, with their number if it is known.
 * @param {Puzzle} puzzle
 * @param {number[][]} possible
 * @param {{ signal?: AbortSignal, language?: string }} options
 * @returns {Promise<Candidate & { left?: number } | undefined>}
 */
export async function bestClue(puzzle, possible, options) {
  const clues = possible
    .flatMap((digits, cell) => (digits.length > 1 ? digits.map((digit) => ({ cell, digit })) : []))
    .sort((a, b) => possible[b.cell].length - possible[a.cell].length);
  /** @type {Candidate & { left?: number } | undefined} */
  let best = clues[0];
  let rested = performance.now();
  for (const clue of clues.slice(0, MOST_TRIALS)) {
    const limit = best?.left ?? COUNT_LIMIT;
    const found = await count(withGiven(puzzle, clue), {
      ...options,
      limit,
      budget: NODES_A_TRIAL,
    });
    if (found.exact && found.count && found.count < limit) best = { ...clue, left: found.count };
    if (best?.left === 1) break;
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
  return best;
}

/** @param {Session} session */
export async function suggest(session) {
  const { text, wording, analysis } = session;
  const puzzle = withoutProgress(session.state.puzzle);
  const signal = session.errand();
  const options = { signal, language: wording.language };
  /** @param {string} label */
  const close = (label) => button("close", label, session.errand, { look: "last" });
  const searching = () => ({
    message: text("element-searching"),
    note: "",
    actions: [close(text("element-cancel"))],
  });
  const waiting = setTimeout(
    () => signal.aborted || session.update({ aside: searching }),
    PATIENCE_MS,
  );
  try {
    const known = analysis && sameClues(analysis.puzzle, puzzle) && analysis.diagnosis;
    const { possible } = known || (await diagnose(puzzle, options));
    const clue = await bestClue(puzzle, possible, options);
    if (signal.aborted) return;
    if (!clue) return void session.errand();
    const { cell, digit, left } = clue;
    const add = () => session.act({ type: "clues", edits: [{ cell, digit }] });
    session.update({
      aside() {
        const place = text("element-short-cell", placeOf(puzzle, cell));
        const args = { digit: symbolsOf(puzzle)[digit - 1], cell: place };
        const counted = text("element-suggestion", { ...args, count: left ?? 0 });
        const label = text("element-add-clue", args);
        return {
          message: left ? counted : text("element-suggestion-open", args),
          note: "",
          spots: [cell],
          actions: [
            button("addClue", label, add, { look: "primary wide" }),
            close(text("element-close")),
          ],
        };
      },
    });
  } catch (error) {
    if (!signal.aborted) session.fail(error, () => suggest(session));
  } finally {
    clearTimeout(waiting);
  }
}

// Asks the solver which givens and clues the puzzle can do without.

import { redundant } from "../../index.js";
import { button } from "../modes/face.js";
import { withoutProgress } from "../state/puzzle.js";

/** @import { Puzzle, Redundant } from "../../types.js" */
/** @import { Session } from "../session.js" */

/** @type {WeakMap<Puzzle, Redundant>} */
const found = new WeakMap();

/** @type {(puzzle: Puzzle) => Redundant | undefined} Until the puzzle is edited. */
export const sparesOf = (puzzle) => found.get(puzzle);

/** @param {Session} session */
export async function findSpares(session) {
  const { text, wording } = session;
  const { puzzle } = session.state;
  const signal = session.errand();
  const cancel = () => button("close", text("element-cancel"), session.errand, { look: "last" });
  session.update({
    aside: () => ({ message: text("element-searching"), note: "", actions: [cancel()] }),
  });
  try {
    const spares = await redundant(withoutProgress(puzzle), { signal, language: wording.language });
    found.set(puzzle, spares);
    const counts = { givens: spares.givens.length, clues: spares.rules.length };
    const aside = () => ({
      message:
        counts.givens + counts.clues ? text("element-spares", counts) : text("element-no-spares"),
      note: "",
      spots: spares.givens,
    });
    if (!signal.aborted) session.update({ aside });
  } catch (error) {
    if (!signal.aborted) session.fail(error);
  }
}

// Solve: the board is filled in as its clues are typed or pasted.

import { mistakesOf } from "../analysis.js";
import { cellsOf, filledAt } from "../state/puzzle.js";
import { commonTools } from "./buttons.js";
import { mistakesReport, verdict } from "./verdict.js";

/** @import { Session } from "../session.js" */
/** @import { Face, Report } from "./face.js" */

/** @type {(session: Session) => Report} */
function solved(session) {
  const { text, state, analysis } = session;
  const { puzzle } = state;
  const mistakes = mistakesOf(state, analysis);
  if (mistakes.length) return mistakesReport(session, mistakes);
  const isPlayed = puzzle.entries && cellsOf(puzzle).every((cell) => filledAt(puzzle, cell));
  return { tone: "good", message: isPlayed ? text("element-finished") : text("element-unique") };
}

/** @type {(session: Session) => Face} */
export const mount = (session) => ({
  report: () => verdict(session, session.text("element-empty"), () => solved(session)),
  tools: () => Object.values(commonTools(session)).flat(),
});

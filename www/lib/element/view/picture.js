// What each cell shows, worked out from the session.

import { mistakesOf } from "../analysis.js";
import { cellsOf, digitAt } from "../state/puzzle.js";

/** @import { CellPicture, Scene } from "../modes/face.js" */
/** @import { Session } from "../session.js" */

/** @type {(session: Session) => Scene | undefined} */
export const sceneOf = (session) => session.scene ?? session.aside?.().scene;

/** @type {(session: Session) => CellPicture[]} */
export function picture(session) {
  const { state, face, analysis, hidesSolution } = session;
  const { puzzle } = state;
  const aside = session.scene ? undefined : session.aside?.();
  const scene = sceneOf(session);
  const { answer, diagnosis, doubts } = (!scene && analysis) || {};
  const solution = !hidesSolution && answer?.status === "unique" ? answer.solution : undefined;
  const found = diagnosis && doubts?.findings(session, diagnosis);
  const spots = scene?.step?.cells ?? aside?.spots ?? found?.spots;
  const mistakes = hidesSolution ? face?.mistakes?.() : mistakesOf(state, analysis);
  const wrong = [...((!scene && mistakes) || []), ...(diagnosis?.wrongMarks ?? [])];
  const lit = new Set(scene?.step?.units?.flatMap((unit) => unit.cells));

  const cells = cellsOf(puzzle).map((cell) => {
    const can = found?.possible[cell] ?? [];
    const given = digitAt(puzzle.givens, cell);
    const entry = session.scene || aside?.solution ? 0 : digitAt(puzzle.entries, cell);
    const solved = digitAt(scene?.digits ?? aside?.solution ?? solution, cell);
    const digit = given || entry || solved || (can.length === 1 ? can[0] : 0);

    /** @type {CellPicture["states"]} */
    const states = digit ? [given ? "given" : entry ? "entry" : "solved"] : [];
    if (wrong.includes(cell) && (entry || !digit)) states.push("wrong");
    if (found?.clashing.includes(cell)) states.push("clash");
    if (given && found?.suspects.includes(cell)) states.push("suspect");
    if (aside?.solution && diagnosis && diagnosis.possible[cell].length > 1) states.push("differs");
    if (!scene && state.selection.includes(cell)) states.push("chosen");

    const possible = can.length > 1 && Boolean(found?.listsPossible);
    const own = session.scene ? undefined : puzzle.marks?.[cell];
    const listed = puzzle.candidates?.[cell] ?? [];
    const noted = own?.length ? own : listed.length < puzzle.size ? listed : [];
    const marks = digit ? [] : (scene?.marks?.[cell] ?? (possible ? can : noted));
    const light = spots?.includes(cell) ? "spot" : lit.has(cell) ? "unit" : undefined;
    return /** @type {CellPicture} */ ({ digit, states, marks, possible, light });
  });
  if (!scene) face?.decorate?.(cells);
  return cells;
}

// What each cell shows, worked out from the model.

import { digitAt, range } from "./puzzle.js";

/** @import { Diagnosis, Repair, Step } from "../types.js" */
/** @import { Model } from "./model.js" */

/**
 * A picture that stands in for the live solution.
 * @typedef {object} Scene
 * @property {string} [digits] A grid string, shown in the cells that have no given.
 * @property {number[][]} [marks] Per cell, small digits.
 * @property {Partial<Step>} [step] Its units, cells, candidates and links are drawn.
 */

/**
 * @typedef {object} CellPicture
 * @property {number} digit 0 for none.
 * @property {("given" | "entry" | "solved" | "wrong" | "clash" | "suspect" | "differs" | "chosen")[]} states
 * @property {number[]} marks
 * @property {boolean} possible Whether the marks are the solver's, not the player's.
 * @property {"unit" | "spot" | undefined} light
 */

/** @type {(model: Model) => Scene | undefined} */
export const sceneOf = (model) => model.scene ?? model.aside?.scene;

/** @type {(model: Model) => boolean} Unasked, only once the solutions are few enough to count. */
export const showsPossible = ({ showPossible, analysis }) =>
  showPossible ?? analysis?.diagnosis?.count.exact ?? false;

/** @type {(model: Model) => CellPicture[]} */
export function picture(model) {
  const { puzzle, aside, tool } = model;
  const scene = sceneOf(model);
  const { answer, diagnosis } = (!scene && model.analysis) || {};
  const open = !model.hideSolution && !tool;
  const solution = open && answer?.status === "unique" ? answer.solution : undefined;
  const options = open && answer?.status === "multiple" ? diagnosis?.possible : undefined;
  // A search that was cut short may have missed digits, so nothing counts as settled.
  const sure = diagnosis?.complete ?? false;
  const clashing = diagnosis?.clashes.flatMap((clash) => clash.cells) ?? [];
  const suspects = suspectsOf(diagnosis);
  const spots = scene?.step?.cells ?? cellsOf(diagnosis?.repairs[aside?.repair ?? 0]);
  const judged = open || aside?.mistakes ? diagnosis : undefined;
  const lit = new Set(scene?.step?.units?.flatMap((unit) => unit.cells));

  return range(puzzle.size ** 2).map((cell) => {
    const can = options?.[cell] ?? [];
    const given = digitAt(puzzle.givens, cell);
    const entry = model.scene || aside?.solution ? 0 : digitAt(puzzle.entries, cell);
    const solved = digitAt(scene?.digits ?? aside?.solution ?? solution, cell);
    const digit = given || entry || solved || (sure && can.length === 1 ? can[0] : 0);

    /** @type {CellPicture["states"]} */
    const states = digit ? [given ? "given" : entry ? "entry" : "solved"] : [];
    const wrong = entry ? judged?.wrongEntries : digit ? [] : judged?.wrongMarks;
    if (wrong?.includes(cell)) states.push("wrong");
    if (clashing.includes(cell)) states.push("clash");
    if (given && suspects.includes(cell)) states.push("suspect");
    if (aside?.solution && can.length > 1) states.push("differs");
    if (tool?.chosen.has(cell)) states.push("chosen");

    const possible = sure && can.length > 1 && showsPossible(model);
    const own = model.scene ? undefined : puzzle.marks?.[cell];
    const listed = puzzle.candidates?.[cell] ?? [];
    const noted = own?.length ? own : listed.length < puzzle.size ? listed : [];
    const marks = digit ? [] : (scene?.marks?.[cell] ?? (possible ? can : noted));
    const light = spots.includes(cell) ? "spot" : lit.has(cell) ? "unit" : undefined;
    return { digit, states, marks, possible, light };
  });
}

/** @type {(diagnosis?: Diagnosis) => number[]} Cells that a repair changes, else the conflict. */
function suspectsOf(diagnosis) {
  if (!diagnosis || diagnosis.clashes.length) return [];
  const { repairs, conflict } = diagnosis;
  return repairs.length ? repairs.flatMap(cellsOf) : conflict;
}

/** @type {(repair?: Repair) => number[]} */
const cellsOf = (repair) => repair?.edits.map((edit) => edit.cell) ?? [];

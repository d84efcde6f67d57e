// All that the user can change, as plain data. `reduce.js` leads from one state to the next.

import { blank, cellFrom, isEmpty } from "./puzzle.js";

/** @import { Candidate, Puzzle, Rules } from "../../types.js" */
/** @import { Draft } from "../tools/draft.js" */

/** @typedef {"solve" | "play" | "set"} Mode */
/**
 * @typedef {"clue" | "answer" | "notes" | "cages" | "regions" | "extraRegions" | "variant"
 *   | "rules" | "variants" | "list"} Pen The last three are forms.
 */

/**
 * How firmly Play holds the clues: `hard` for good, `soft` until the user takes the clue pen, and
 * `none` for a host that names no mode, where Undo reaches them too.
 * @typedef {"none" | "soft" | "hard"} Lock
 */

/**
 * One attempt at a puzzle. Undo does not turn its clock back, unless it returns to another round.
 * @typedef {{ round: number, seconds: number, hints: number, finished: boolean }} Game
 */

/**
 * What Undo brings back.
 * @typedef {object} Position
 * @property {Puzzle} puzzle
 * @property {number} serial Changes when another puzzle takes the board.
 * @property {Mode} mode
 * @property {Pen} pen
 * @property {string} [variant] The key of the rule that the pen `variant` draws.
 * @property {number} cursor One past the last cell once typing has run off the end.
 * @property {string} run The cells just typed before the cursor: `w` for written, `s` for skipped.
 * @property {number[]} selection
 * @property {number[]} whole The cells whose notes began as all their candidates.
 * @property {boolean} drawn Whether the rules were set here, and wait for their digits.
 * @property {Game} game
 */

/**
 * What lasts until the next action.
 * @typedef {object} Passing
 * @property {{ base: State, figures: string, draft?: Draft }} [gesture] A number, stroke or clue that
 *   may go on. It is made anew from `base` each time, and so is one step of the history.
 * @property {{ kind: "end" | "rulesKept" | "rulesLeft" } | { kind: "stray", character: string }} [notice]
 * @property {number} [lit] A digit to highlight.
 */

/**
 * `checked` is the puzzle as it was at the last Check, and `brush` the region being painted.
 * @typedef {Position & Passing & {
 *   past: Position[], future: Position[], lock: Lock, checked?: Puzzle, brush?: number
 * }} State
 */

/**
 * @typedef {(
 *   | { type: "skip" | "erase" | "delete" | "enter" | "escape" | "undo" | "redo" }
 *   | { type: "clear" | "removeRules" | "fill" | "check" | "restart" | "finish" }
 *   | { type: "move", cell: number }
 *   | { type: "touch", cell: number, dragged: boolean }
 *   | { type: "character", character: string }
 *   | { type: "digit", digit: number }
 *   | { type: "sum", figures: string }
 *   | { type: "brush", region: number }
 *   | { type: "pen", pen: Pen }
 *   | { type: "mode", mode: Mode, pen?: Pen }
 *   | { type: "lock", lock: Lock }
 *   | { type: "game", changes: Partial<Game> }
 *   | { type: "open", puzzle: Puzzle, takesRules: boolean }
 *   | { type: "clues", edits: Candidate[] }
 *   | { type: "step", placements: Candidate[], marks: [cell: number, digits: number[]][] }
 *   | { type: "rules", rules: Rules }
 *   | { type: "variant", key: string }
 *   | { type: "drafted", clues: unknown[] }
 *   | { type: "mend", puzzle: Puzzle }
 *   | { type: "removeClue", key: string, index: number }
 *   | { type: "size", size: number, regions?: number[] }
 *   | { type: "symbols", symbols: string }
 * )} Action
 */

/** @type {Record<Mode, Pen[]>} The first of each writes clues. */
export const PENS = {
  solve: ["clue"],
  play: ["clue", "answer", "notes"],
  set: ["clue", "cages", "regions", "extraRegions", "variant", "rules", "variants", "list"],
};

/** @type {(mode: Mode, puzzle: Puzzle) => Pen} A puzzle that comes into Play comes locked. */
export const firstPen = (mode, puzzle) => (mode === "play" && !isEmpty(puzzle) ? "answer" : "clue");

/** @type {(round: number) => Game} */
export const newGame = (round) => ({ round, seconds: 0, hints: 0, finished: false });

/** @type {(position: Position) => boolean} Whether a game is on, with its clues locked. */
export const isPlaying = ({ mode, pen }) => mode === "play" && pen !== "clue";

/** @type {(state: State) => boolean} Whether no repair or Clear may change the clues. */
export const holdsClues = (state) => isPlaying(state) && state.lock !== "none";

/** @type {(position: Position) => number} The cell that the cursor is on. */
export const cursorOf = ({ cursor, puzzle }) => cellFrom(puzzle, cursor);

/** @type {(puzzle?: Puzzle, mode?: Mode, lock?: Lock) => State} */
export const start = (puzzle = blank(9), mode = "solve", lock = "none") => ({
  puzzle,
  serial: 0,
  mode,
  pen: firstPen(mode, puzzle),
  cursor: cellFrom(puzzle, 0),
  run: "",
  selection: [],
  whole: [],
  drawn: false,
  game: newGame(0),
  past: [],
  future: [],
  lock,
});

// What a mode shows, as data for the views.

/** @import { Step } from "../../types.js" */
/** @import { Figure } from "../shapes/figures.js" */
/** @import { Moves } from "../state/reduce.js" */

/**
 * @typedef {object} Button
 * @property {string} name The same for as long as the button does the same.
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [icon] An SVG path, 24 wide.
 * @property {string} [look] Classes, such as `primary`, `wide` (two places of three) and `last`.
 *   With `bare`, only the icon shows.
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 */

/**
 * @typedef {object} Report
 * @property {string} message Announced when it changes.
 * @property {"good" | "open" | "bad" | "plain"} tone
 * @property {string} [note] Figures that change too often to announce.
 * @property {Button[]} [actions]
 * @property {HTMLElement} [field] Stands before the actions.
 */

/**
 * With `frame`, a chain is drawn only as far as that one of its `frames`.
 * @typedef {Partial<Omit<Step, "units">> & {
 *   units?: { name?: string, cells: number[] }[],
 *   frame?: number,
 * }} DrawnStep
 */

/**
 * A picture that stands in for the live solution.
 * @typedef {object} Scene
 * @property {string} [digits] A grid string, shown in the cells that have no given.
 * @property {number[][]} [marks] Per cell, small digits.
 * @property {DrawnStep} [step] Its units, cells, candidates and links are drawn.
 */

/**
 * What stands in for the verdict until the next edit: a hint, a failure, a tour of solutions. It is
 * a function, so that it follows the words.
 * @typedef {() => Partial<Report> & { scene?: Scene, solution?: string, spots?: number[] }} Aside
 */

/**
 * A form in the keypad's place.
 * @typedef {{ node: HTMLElement, render: () => void }} Panel
 */

/**
 * @typedef {object} CellPicture
 * @property {number} digit 0 for none.
 * @property {("given" | "entry" | "solved" | "wrong" | "clash" | "suspect" | "differs" | "chosen")[]} states
 * @property {number[]} marks
 * @property {boolean} possible Whether the marks are the solver's, not the player's.
 * @property {"unit" | "spot" | "peer" | "twin"} [light]
 * @property {number} [litMark]
 */

/**
 * A mode on one board.
 * @typedef {object} Face
 * @property {() => Report} report
 * @property {() => Button[]} tools
 * @property {Moves} [moves]
 * @property {() => Button[]} [pens]
 * @property {(digits: Button[]) => Button[]} [keys] The keypad's keys but Skip and Erase.
 * @property {() => Button | undefined} [spareKey] In place of Blank, under the board.
 * @property {() => Panel | undefined} [panel]
 * @property {() => number[]} [mistakes] Those that may be shown. By default, all.
 * @property {(cells: CellPicture[]) => void} [decorate]
 * @property {(figures: Figure[]) => Figure[]} [figures]
 * @property {() => string | undefined} [drawing] How to draw, while pointers draw on the board.
 * @property {(event: PointerEvent, inputs: HTMLInputElement[]) => void} [point] Does that drawing.
 * @property {() => boolean} [drawsOutside] Whether they draw in its margin too.
 * @property {string} [styles]
 * @property {() => string} [clock]
 * @property {() => void} [follow] Called after each change.
 */

/** @type {(name: string, label: string, run: () => unknown, more?: Partial<Button>) => Button} */
export const button = (name, label, run, more) => ({ name, label, run, ...more });

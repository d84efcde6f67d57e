// A puzzle as the library stores it. docs/page.md describes the form, and every later release must
// open it.

/** @import { SavedPuzzle } from "../../lib/element.js" */
/** @import { Puzzle } from "../../lib/types.js" */

/**
 * @typedef {object} Entry
 * @property {2} version
 * @property {string} id
 * @property {string} writer Who stored it last. A tab draws a new name for each entry it takes up.
 * @property {number} created
 * @property {number} updated
 * @property {string} [origin] The content that it was opened with.
 * @property {SavedPuzzle} record
 */

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(key: string, value: any) => unknown} */
const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** @type {(record: SavedPuzzle) => string} What must not be lost, as text that can be compared. */
export const contentOf = ({ puzzle, mode }) => JSON.stringify([mode, puzzle], sorted);

/** @type {(puzzle: Puzzle) => Puzzle} */
export const withoutProgress = ({ entries, marks, ...clues }) => clues;

/** @type {(record: SavedPuzzle) => string}  */
const cluesOf = ({ puzzle }) => JSON.stringify(withoutProgress(puzzle), sorted);

/** @type {(mode?: SavedPuzzle["mode"]) => SavedPuzzle} */
export const blankRecord = (mode = "solve") => ({
  version: 2,
  puzzle: { size: 9, givens: ".".repeat(81) },
  mode,
});

/** @type {(record: Pick<SavedPuzzle, "puzzle">) => boolean} */
export const isBlank = ({ puzzle: { size, givens, ...rest } }) =>
  !/[^.]/.test(givens) && !Object.keys(rest).length;

/** @type {(value: any) => value is Entry} The element checks the rest when it opens the record. */
export const isEntry = (value) =>
  value?.version === 2 &&
  typeof value.id === "string" &&
  [value.created, value.updated].every((time) => new Date(time).getTime() === time) &&
  typeof value.record?.puzzle?.givens === "string";

/**
 * Where a writer's work goes when another tab has changed the entry `id`. It needs no look at the
 * store, so a page that is reloaded in mid-write finds the same place.
 * @type {(id: string, writer: string) => string}
 */
export const branchOf = (id, writer) => (id.startsWith(writer) ? `${id}+` : writer);

/**
 * The entry that opening `record` should go on with: the same clues, with no progress dropped and
 * no solution shown to one who came to play.
 * @type {(entries: Entry[], record: SavedPuzzle) => Entry | undefined}
 */
export function resumable(entries, record) {
  const { givens, entries: answers, marks } = record.puzzle;
  const [clues, content] = [cluesOf(record), contentOf(record)];
  return entries.find(
    ({ record: kept, origin }) =>
      kept.puzzle.givens === givens &&
      [record.mode, "play"].includes(kept.mode) &&
      cluesOf(kept) === clues &&
      (!(answers || marks) || origin === content || contentOf(kept) === content),
  );
}

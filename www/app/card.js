// What a row of "My puzzles" shows of an entry: a small picture, a name and how far it has come.

import { cellsOf, digitAt, isCell, widthOf } from "../lib/element/state/puzzle.js";
import { loadWords, survey } from "../lib/wasm/runtime.js";
import { isBlank } from "./library/entry.js";
import { make } from "./page.js";
import { language, say } from "./words.js";

/** @import { Puzzle } from "../lib/types.js" */
/** @import { Entry } from "./library/entry.js" */

const MODES = { solve: "page-mode-solve", play: "page-mode-play", set: "page-mode-set" };
const LONGEST_NAME = 100;

/** @type {(tag: string, attributes: Record<string, string>, ...children: Node[]) => Element} */
function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {string} [grid] */
const filled = (grid = "") => [...grid].flatMap((digit, cell) => (digit === "." ? [] : cell));

/** @param {Puzzle} puzzle A square for each digit. A cell is 100 wide, as in `survey`. */
function thumbnail(puzzle) {
  const [{ givens, entries }, width] = [puzzle, widthOf(puzzle)];
  const squares = (/** @type {string | undefined} */ grid) =>
    filled(grid)
      .map(
        (cell) => `M${(cell % width) * 100 + 15} ${Math.floor(cell / width) * 100 + 15}h70v70h-70z`,
      )
      .join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${width}00 ${givens.length / width}00`, "aria-hidden": "true" },
    svg("path", { d: squares(givens) }),
    svg("path", { d: squares(entries), class: "answers" }),
  );
}

/** @param {Entry["record"]} record */
function nameOf(record) {
  const { size, givens, title } = record.puzzle;
  if (title) return String(title).slice(0, LONGEST_NAME);
  if (isBlank(record)) return say("page-blank");
  return say("page-card-name", { size, count: filled(givens).length });
}

/** @param {Entry["record"]} record */
function progressOf({ puzzle, mode = "solve", finished, seconds = 0 }) {
  if (mode !== "play") return say(MODES[mode] ?? MODES.solve);
  const time = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  if (finished) return say("page-card-finished", { time });
  const open = cellsOf(puzzle).filter(
    (cell) => isCell(puzzle, cell) && !digitAt(puzzle.givens, cell),
  ).length;
  return say("page-card-playing", { done: filled(puzzle.entries).length, open });
}

/** @type {(puzzle: Puzzle, picture: Element, name: HTMLElement) => Promise<void>} */
async function addRules(puzzle, picture, name) {
  const [{ figures, rules }, words] = await Promise.all([
    survey(puzzle),
    loadWords(language(), "rules"),
  ]);
  for (const { d, ink } of figures) {
    if (d && ink !== "thin") picture.prepend(svg("path", { d, class: "figure" }));
  }
  if (puzzle.title || !rules.length) return;
  name.textContent = words.say("page-card-rules", { size: puzzle.size, rules });
}

/** @param {Entry} entry */
export function card({ record, updated }) {
  const { puzzle } = record;
  const picture = thumbnail(puzzle);
  const name = make("b", { translate: !puzzle.title }, nameOf(record));
  const date = new Date(updated).toLocaleDateString(language(), { month: "short", day: "numeric" });
  // Without them the row still opens.
  if (puzzle.rules || puzzle.grids) addRules(puzzle, picture, name).catch(() => {});
  const lines = make("span", {}, name, make("small", {}, progressOf(record), " · ", date));
  return { name: nameOf(record), nodes: [picture, lines] };
}

// Every step that is open where the player is, by technique: to look at, or to apply.

import { placeOf, symbolsOf } from "../../lib/element/state/puzzle.js";
import { steps } from "../../lib/index.js";
import { furnish } from "../furnish.js";
import { enable, make, part, solver } from "../page.js";
import { enter } from "../panels.js";
import { reason, say } from "../words.js";
import { choice, markCurrent, offerList, openList } from "./lists.js";
import markup from "./open-steps.html";
import { playersPosition } from "./position.js";
import { Viewer } from "./viewer.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */

/** The most cells that a row of the list spells out. */
const MOST_NAMED = 4;

furnish(markup);

const viewer = new Viewer(solver);
const [list, apply] = [part("open-list"), part("open-apply")];
part("open-buttons").after(viewer.node);

/** @type {(step: Step, puzzle: Puzzle) => string} As players write it: `r1c2≠35 r4c2≠5`. */
function resultOf({ placements, eliminations }, puzzle) {
  const [changes, sign] = placements.length ? [placements, "="] : [eliminations, "≠"];
  const symbols = symbolsOf(puzzle);
  const parts = [...new Set(changes.map(({ cell }) => cell))].map((cell) => {
    const { row, column } = placeOf(puzzle, cell);
    const digits = changes.filter((it) => it.cell === cell).map(({ digit }) => symbols[digit - 1]);
    return `r${row}c${column}${sign}${digits.join(",")}`;
  });
  return parts.slice(0, MOST_NAMED).join(" ") + (parts.length > MOST_NAMED ? " …" : "");
}

/** @type {(step: Step, puzzle: Puzzle, item: HTMLElement) => void} */
function show(step, { entries }, item) {
  viewer.show(step, step.name, entries);
  markCurrent(item);
  enable(apply, true);
  apply.onclick = () => {
    solver.apply(step);
    return showOpenSteps();
  };
}

/** @type {(kin: Step[], puzzle: Puzzle) => HTMLDetailsElement} A technique can have thousands. */
function group(kin, puzzle) {
  const summary = make("summary", {}, kin[0].name, " ", make("small", {}, `${kin.length}`));
  const details = make("details", {}, summary);
  const item = (/** @type {Step} */ step) => {
    const label = make("span", { translate: false }, resultOf(step, puzzle));
    const button = choice(() => show(step, puzzle, button), label);
    return button;
  };
  summary.onclick = () => details.children.length > 1 || details.append(...kin.map(item));
  return details;
}

export async function showOpenSteps() {
  const signal = enter(part("open"));
  const puzzle = playersPosition();
  solver.scene = { digits: puzzle.entries };
  list.onclick = apply.onclick = null;
  enable(list, false);
  enable(apply, false);
  viewer.tell(say("page-walk-working"));
  apply.focus();
  try {
    const found = await steps(puzzle, { signal });
    if (signal.aborted) return;
    if (!found.length) return viewer.tell(say("page-walk-solved"));
    const ids = [...new Set(found.map(({ id }) => id))];
    const groups = ids.map((id) =>
      group(
        found.filter((step) => step.id === id),
        puzzle,
      ),
    );
    offerList(groups, signal);
    list.onclick = openList;
    enable(list, true);
    groups[0].querySelector("summary")?.click();
    groups[0].querySelector("button")?.click();
  } catch (error) {
    if (!signal.aborted) viewer.tell(say("page-open-none"), reason(error));
  }
}

// Walks the solution from where the player is, forwards and back.

import { diagnose, explain } from "../../lib/index.js";
import { furnish } from "../furnish.js";
import { withoutProgress } from "../library/entry.js";
import { attempt, enable, make, part, solver } from "../page.js";
import { enter, leave } from "../panels.js";
import { reason, say } from "../words.js";
import { choice, markCurrent, offerList, openList } from "./lists.js";
import { digitsBefore, playFrom, puzzleAt } from "./position.js";
import { Viewer } from "./viewer.js";
import markup from "./walk.html";

/** @import { Puzzle, Step } from "../../lib/types.js" */

/** @typedef {{ start: string, steps: Step[], wrong: number, items: HTMLElement[] }} Walk */

/** From here on a step takes pencil marks. */
const HARD = 2.6;

furnish(markup);

const viewer = new Viewer(solver);
const slider = part("walk-place", HTMLInputElement);
const buttons = ["walk-back", "walk-on", "walk-hard", "walk-play", "walk-list"].map((id) =>
  part(id),
);
const [back, on, hard, play, list] = buttons;
const note = part("walk-note");
note.before(viewer.node);

/**
 * The clues with the player's right answers, and how many wrong ones that leaves out.
 * @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<Pick<Walk, "start" | "wrong">>}
 */
async function position({ marks, ...puzzle }, signal) {
  const { givens, entries } = puzzle;
  const diagnosis = entries ? await diagnose(puzzle, { signal }) : undefined;
  // Answers must not hide that the clues alone have several solutions.
  if (!entries || diagnosis?.status !== "unique") return { start: givens, wrong: 0 };
  const { wrongEntries } = diagnosis;
  const start = givens.replace(/\./g, (blank, cell) =>
    wrongEntries.includes(cell) ? blank : entries[cell],
  );
  return { start, wrong: wrongEntries.length };
}

/** @param {Step[]} steps The least rating of a hard step. In an easy walk, that is its highest. */
const hardFrom = (steps) => Math.min(HARD, Math.max(...steps.map(({ rating }) => rating)));

/** @type {(button: HTMLElement, work?: false | (() => unknown)) => void} */
function offer(button, work) {
  button.onclick = work ? () => attempt(work) : null;
  enable(button, Boolean(work));
}

/** @type {(walk: Walk, index: number) => void} One past the end is the solution. */
function show(walk, index) {
  const { start, steps, wrong, items } = walk;
  const [count, step, digits] = [steps.length, steps.at(index), digitsBefore(start, steps, index)];
  if (step) {
    viewer.show(step, say("page-walk-step", { number: index + 1, count, name: step.name }), digits);
  } else {
    solver.scene = { digits };
    viewer.tell(say("page-walk-solved"), say("page-walk-took", { count }));
  }
  note.hidden = !wrong || index > 0;
  note.textContent = note.hidden ? "" : say("page-walk-wrong", { count: wrong });

  slider.max = String(count + 1);
  slider.valueAsNumber = index + 1;
  slider.oninput = () => show(walk, slider.valueAsNumber - 1);
  const least = hardFrom(steps);
  const nextHard = steps.findIndex(({ rating }, at) => at > index && rating >= least);
  offer(back, index > 0 && (() => show(walk, index - 1)));
  offer(on, index < count && (() => show(walk, index + 1)));
  offer(hard, nextHard >= 0 && (() => show(walk, nextHard)));
  offer(play, step && (() => playOn(steps.slice(0, index + 1), digits)));
  offer(list, openList);
  markCurrent(items[index]);
}

/** @type {(steps: Step[], digits: string) => Promise<void>} From before the last of `steps`. */
async function playOn(steps, digits) {
  const marks = steps.some((step) => step.needsMarks) ? steps.at(-1)?.marks : undefined;
  await playFrom(puzzleAt(solver.value, digits, marks));
  leave();
  solver.focus();
}

export async function walk() {
  const signal = enter(part("walk"));
  const puzzle = solver.value;
  slider.oninput = null;
  slider.valueAsNumber = 1;
  for (const button of buttons) offer(button);
  viewer.tell(say("page-walk-working"));
  note.hidden = true;
  on.focus();
  try {
    const from = await position(puzzle, signal);
    const clues = { ...withoutProgress(puzzle), givens: from.start };
    const steps = await explain(clues, { signal, familiar: true });
    if (signal.aborted) return;
    const items = steps.map(({ name, rating }, index) => {
      const [number, points] = [`${index + 1}`, rating.toFixed(1)].map((it) =>
        make("small", {}, it),
      );
      const item = choice(() => show(walk, index), number, " ", name, " ", points);
      item.classList.toggle("hard", rating >= HARD);
      return item;
    });
    const walk = { ...from, steps, items };
    offerList(items, signal);
    show(walk, 0);
  } catch (error) {
    if (!signal.aborted) viewer.tell(say("page-walk-none"), reason(error));
  }
}

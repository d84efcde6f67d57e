// Walks the solution from where the player is, forwards and back.

import { diagnose, explain } from "../lib/index.js";
import { furnish } from "./furnish.js";
import { place } from "./grids.js";
import { withoutProgress } from "./library/entry.js";
import { enable, make, part, solver } from "./page.js";
import { enter } from "./panels.js";
import styles from "./walk.css";
import markup from "./walk.html";
import { reason, say } from "./words.js";

/** @import { Puzzle, Step } from "../lib/types.js" */

/** @typedef {{ start: string, steps: Step[], wrong: number }} Walk */

furnish(markup, styles);

const slider = part("walk-place", HTMLInputElement);
const [back, on, list] = [part("walk-back"), part("walk-on"), part("steps-list")];

/** @type {(name: string, text?: string) => void} */
function tell(name, text = "") {
  part("walk-name").textContent = name;
  part("walk-text").textContent = text;
}

/**
 * The clues with the player's right answers, and how many wrong ones that leaves out.
 * @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<Omit<Walk, "steps">>}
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

/** @type {(walk: Walk, wanted: number) => void} One past the end is the solution. */
function show(walk, wanted) {
  const { start, steps, wrong } = walk;
  const count = steps.length;
  const index = Math.max(0, Math.min(wanted, count));
  const digits = steps
    .slice(0, index)
    .flatMap((step) => step.placements)
    .reduce(place, start);
  const step = steps.at(index);
  const needsMarks = step?.eliminations.length || step?.links.length;
  solver.scene = { digits, step, marks: needsMarks ? step?.marks : undefined };
  if (step) tell(say("page-walk-step", { number: index + 1, count, name: step.name }), step.text);
  else tell(say("page-walk-solved"), say("page-walk-took", { count }));
  part("walk-note").textContent = wrong && !index ? say("page-walk-wrong", { count: wrong }) : "";

  slider.max = String(count + 1);
  slider.valueAsNumber = index + 1;
  slider.oninput = () => show(walk, slider.valueAsNumber - 1);
  back.onclick = () => show(walk, index - 1);
  on.onclick = () => show(walk, index + 1);
  enable(back, index > 0);
  enable(on, index < count);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.children[index]?.firstElementChild?.setAttribute("aria-current", "step");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

export async function walk() {
  const signal = enter(part("walk"));
  const puzzle = solver.value;
  back.onclick = on.onclick = slider.oninput = null;
  slider.valueAsNumber = 1;
  enable(back, false);
  enable(on, false);
  tell(say("page-walk-working"));
  part("walk-note").textContent = "";
  on.focus();
  try {
    const from = await position(puzzle, signal);
    const steps = await explain({ ...withoutProgress(puzzle), givens: from.start }, { signal });
    if (signal.aborted) return;
    const walk = { ...from, steps };
    const item = (/** @type {Step} */ { name }, /** @type {number} */ index) =>
      make("li", {}, make("button", { onclick: () => show(walk, index) }, name));
    list.replaceChildren(...steps.map(item));
    part("steps").hidden = false;
    signal.addEventListener("abort", () => {
      part("steps").hidden = true;
    });
    show(walk, 0);
  } catch (error) {
    if (!signal.aborted) tell(say("page-walk-none"), reason(error));
  }
}

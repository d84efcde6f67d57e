// Walks the whole solution, forwards and back.

import { explain } from "../lib/index.js";
import { place } from "./grids.js";
import { enable, enter, part, reason, solver } from "./page.js";

/** @import { Step } from "../lib/types.js" */

const slider = part("walk-place", HTMLInputElement);
const [back, on] = [part("walk-back"), part("walk-on")];

/** @type {(name: string, text?: string) => void} */
function say(name, text = "") {
  part("walk-name").textContent = name;
  part("walk-text").textContent = text;
}

/** @type {(givens: string, steps: Step[], wanted: number) => void} One past the end is the solution. */
function show(givens, steps, wanted) {
  const index = Math.max(0, Math.min(wanted, steps.length));
  const digits = steps
    .slice(0, index)
    .flatMap((step) => step.placements)
    .reduce(place, givens);
  const step = steps.at(index);
  const needsMarks = step?.eliminations.length || step?.links.length;
  solver.scene = { digits, step, marks: needsMarks ? step?.marks : undefined };
  if (step) say(`Step ${index + 1} of ${steps.length}: ${step.technique}`, step.text);
  else say("Solved", `That took ${steps.length} ${steps.length === 1 ? "step" : "steps"}.`);

  slider.max = String(steps.length + 1);
  slider.valueAsNumber = index + 1;
  slider.oninput = () => show(givens, steps, slider.valueAsNumber - 1);
  back.onclick = () => show(givens, steps, index - 1);
  on.onclick = () => show(givens, steps, index + 1);
  enable(back, index > 0);
  enable(on, index < steps.length);
}

export async function walk() {
  const signal = enter(part("walk"));
  const { entries, marks, ...puzzle } = solver.value;
  back.onclick = on.onclick = slider.oninput = null;
  slider.valueAsNumber = 1;
  enable(back, false);
  enable(on, false);
  say("Working out the steps…");
  on.focus();
  try {
    const steps = await explain(puzzle, { signal });
    if (!signal.aborted) show(puzzle.givens, steps, 0);
  } catch (error) {
    if (!signal.aborted) say("No walk through", reason(error));
  }
}

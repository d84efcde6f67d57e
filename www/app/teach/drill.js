// An exercise on the board: the player points out a result of the technique, and is told if it is one.

import { digitAt } from "../../lib/element/state/puzzle.js";
import { solve, steps } from "../../lib/index.js";
import { make, part, solver } from "../page.js";
import { enter } from "../panels.js";
import { reason, say } from "../words.js";
import { exercise } from "./exercise.js";
import { playFrom } from "./position.js";
import { Viewer } from "./viewer.js";

/** @import { Candidate, Step } from "../../lib/types.js" */
/** @import { Exercise } from "./exercise.js" */

/** @typedef {Exercise & { answers: Step[], solution: string | null }} Question */

const viewer = new Viewer(solver);

/** @param {"help" | "done"} [row] The buttons that are on offer. */
function offer(row) {
  for (const name of ["digits", "help", "done"]) part(`drill-${name}`).hidden = name !== row;
}

/** @type {(technique: string, name: string) => Promise<void>} */
export async function drill(technique, name) {
  part("drill-title").textContent = name;
  part("drill-done").after(viewer.node);
  part("drill-again").onclick = () => drill(technique, name);
  let signal = enter(part("drill"));
  solver.scene = { digits: solver.value.entries };
  offer();
  viewer.tell(say("page-practice-working"));
  try {
    const made = await exercise(technique, signal);
    const answers = await steps(made.position, { techniques: [technique], signal });
    const { solution } = await solve(made.position, { signal });
    await playFrom(made.position);
    // Another puzzle on the board has closed the panel.
    signal = enter(part("drill"));
    ask({ ...made, answers: [made.step, ...answers], solution }, signal);
  } catch (error) {
    if (!signal.aborted) viewer.tell("", reason(error));
  }
}

/** @type {(question: Question, signal: AbortSignal) => void} */
function ask({ position, step, answers, solution }, signal) {
  const { entries: digits, marks } = position;
  const places = step.placements.length > 0;
  const task = places ? say("page-practice-place") : say("page-practice-remove");
  const listening = new AbortController();
  signal.addEventListener("abort", () => listening.abort());
  /** @type {number | undefined} */
  let cell;

  /** @type {(answer: Step, title: string) => void} */
  function finish(answer, title) {
    listening.abort();
    offer("done");
    viewer.show(answer, title, digits);
    part("drill-again").focus();
  }

  /** @param {number} digit */
  function check(digit) {
    if (cell === undefined) return;
    const isIt = (/** @type {Candidate} */ it) => it.cell === cell && it.digit === digit;
    const answer = answers.find((it) => (places ? it.placements : it.eliminations).some(isIt));
    if (answer) return finish(answer, say("page-practice-right"));
    const isTrue = (digitAt(solution, cell) === digit) === places;
    viewer.tell(isTrue ? say("page-practice-unproved") : say("page-practice-wrong"), task);
  }

  /** @param {Event} event */
  function choose({ target }) {
    const cells = [...(solver.shadowRoot?.querySelectorAll("[role=grid] input") ?? [])];
    const index = cells.indexOf(/** @type {Element} */ (target));
    if (index < 0) return;
    const options =
      step.marks[index].length && !marks ? [1, 2, 3, 4, 5, 6, 7, 8, 9] : step.marks[index];
    const key = (/** @type {number} */ digit) =>
      make("button", { type: "button", onclick: () => check(digit) }, `${digit}`);
    cell = options.length ? index : undefined;
    part("drill-digits").replaceChildren(...options.map(key));
    part("drill-digits").hidden = !options.length;
    solver.scene = { digits, marks, step: { cells: [index] } };
  }

  solver.shadowRoot?.addEventListener("focusin", choose, listening);
  solver.addEventListener("keydown", ({ key }) => /^[1-9]$/.test(key) && check(+key), listening);
  part("drill-where").onclick = () => viewer.tell(step.where, task);
  part("drill-show").onclick = () => finish(step, step.name);
  solver.scene = { digits, marks };
  offer("help");
  part("drill-help").before(viewer.node);
  viewer.tell("", task);
  part("drill-where").focus();
}

// Practice: a technique's lesson with a drawn example, and the way to an exercise.

import { SudokuSolver } from "../../lib/element.js";
import { techniques } from "../../lib/index.js";
import { furnish } from "../furnish.js";
import { make, part } from "../page.js";
import { reason, say } from "../words.js";
import { drill } from "./drill.js";
import { exercise } from "./exercise.js";
import { LESSONS } from "./lessons.js";
import styles from "./practice.css";
import markup from "./practice.html";
import { Viewer } from "./viewer.js";

const EXAMPLE_SEED = 1;

furnish(markup, styles);

const dialog = part("lesson", HTMLDialogElement);
const select = part("lesson-technique", HTMLSelectElement);
const [board, go] = [part("lesson-board", SudokuSolver), part("lesson-go")];
const viewer = new Viewer(board);
board.after(viewer.node);
let work = new AbortController();

/** @param {(signal: AbortSignal) => Promise<unknown>} task It ends the one before. */
async function begin(task) {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  viewer.tell(say("page-practice-working"));
  await task(signal).catch((error) => signal.aborted || viewer.tell("", reason(error)));
}

function showLesson() {
  part("lesson-text").textContent = say(LESSONS[select.value]);
  part("lesson-body").scrollTop = 0;
  board.hidden = true;
  return begin(async (signal) => {
    const { position, step } = await exercise(select.value, signal, EXAMPLE_SEED);
    board.record = { version: 2, puzzle: { size: 9, givens: position.givens }, mode: "play" };
    board.hidden = false;
    viewer.show(step, say("page-practice-example"), position.entries);
  });
}

async function listTechniques() {
  const taught = (await techniques()).filter(({ id }) => id in LESSONS);
  const families = [...new Set(taught.map(({ familyName }) => familyName))];
  const group = (/** @type {string} */ label) => {
    const kin = taught.filter(({ familyName }) => familyName === label);
    return make("optgroup", { label }, ...kin.map(({ id, name }) => new Option(name, id)));
  };
  const chosen = select.value;
  select.replaceChildren(...families.map(group));
  if (chosen) select.value = chosen;
}

select.onchange = showLesson;
go.onclick = () => {
  dialog.close();
  return drill(select.value, select.selectedOptions[0].text);
};
dialog.onclose = () => dialog.open || work.abort();

export async function openPractice() {
  await listTechniques();
  dialog.showModal();
  select.focus();
  await showLesson();
}

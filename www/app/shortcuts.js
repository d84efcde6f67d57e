// The controls that follow the board: the switch of mode, and the buttons under the verdict.

import { rate } from "../lib/index.js";
import { isBlank, withoutProgress } from "./library/entry.js";
import { enable, onBoard, part, solver } from "./page.js";
import { leave } from "./panels.js";
import { onLanguage, say } from "./words.js";

/** @import { Answer, Rating } from "../lib/types.js" */

const DIFFICULTIES = {
  easy: "page-easy",
  medium: "page-medium",
  hard: "page-hard",
  diabolical: "page-diabolical",
};

const PATIENCE_MS = 300;

const modes = [...part("modes").querySelectorAll("button")];
const difficulty = part("difficulty");
/** @type {{ clues: string, answer: Answer, rating?: Rating } | undefined} */
let known;
let rating = new AbortController();
let hasRated = false;
/** Whether a rating has been under way for long enough to show it. */
let isBusy = false;

const clues = () => JSON.stringify(withoutProgress(solver.value));
const current = () => (known?.clues === clues() ? known : undefined);

/** The answer to the puzzle on the board, once it is in. */
export const currentAnswer = () => current()?.answer;

/** @param {Rating} rated */
const describe = ({ difficulty, rating, lowerBound }) =>
  `${say(DIFFICULTIES[difficulty])} · ${rating.toFixed(1)}${lowerBound ? "+" : ""}`;

function refresh() {
  const { puzzle, mode, finished } = solver.record;
  const { answer, rating } = current() ?? {};
  const isStart = isBlank({ puzzle }) && mode !== "set";
  const isSolved = answer?.status === "unique" && (mode === "play" ? finished : mode === "solve");
  const offersNew = isStart || (mode === "play" && finished);
  for (const button of modes) button.setAttribute("aria-pressed", String(button.value === mode));
  part("example").hidden = !isStart;
  part("new").hidden = !offersNew;
  part("explain").hidden = !isSolved || Boolean(offersNew);
  difficulty.hidden = !isSolved;
  const offer = isBusy ? say("page-rating") : say("page-how-hard");
  difficulty.textContent = rating ? describe(rating) : offer;
  difficulty.classList.toggle("busy", isBusy);
  enable(part("print-solution"), Boolean(answer?.solution));
}

/** @param {boolean} busy */
function showBusy(busy) {
  isBusy = busy;
  refresh();
}

/** @returns {Promise<string | undefined>} The difficulty in a sentence. Asking again stops it. */
export async function rateCurrent() {
  const about = current();
  rating.abort();
  if (about?.answer.status !== "unique" || isBusy) return undefined;
  rating = new AbortController();
  const { signal } = rating;
  const waiting = setTimeout(showBusy, PATIENCE_MS, true);
  try {
    about.rating ??= await rate(withoutProgress(solver.value), { signal });
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(waiting);
    showBusy(false);
  }
  hasRated = true;
  return say("page-rated", { rating: describe(about.rating), technique: about.rating.name });
}

/** A failure here is told when the user asks. A large grid may take seconds, so it waits for that. */
export const rateQuietly = async () =>
  isBusy || solver.value.size > 9 || rateCurrent().catch(() => {});

/** @param {Answer} answer */
function answered(answer) {
  /** @type {typeof known} */
  const about = { clues: clues(), answer };
  known = about;
  rating.abort();
  refresh();
  if (answer.status !== "unique") return;
  // Rating needs the second module, which is fetched unasked only from the offline cache.
  if (hasRated || navigator.serviceWorker?.controller) setTimeout(rateQuietly);
}

export function followBoard() {
  for (const button of modes) {
    button.onclick = () => {
      leave();
      solver.mode = /** @type {typeof solver.mode} */ (button.value);
      solver.focus({ preventScroll: true });
    };
  }
  onBoard(refresh);
  onLanguage(() => {
    delete known?.rating;
    refresh();
    if (hasRated) rateQuietly();
  });
  solver.addEventListener("solve", ({ detail }) => answered(detail));
  refresh();
}

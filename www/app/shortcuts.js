// The controls that follow the board: the switch of mode, and the buttons under the verdict.

import { rate } from "../lib/index.js";
import { survey } from "../lib/wasm/runtime.js";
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

const modes = [...part("modes").querySelectorAll("button")];
const difficulty = part("difficulty");
/** @type {{ clues: string, answer: Answer, classic?: boolean, rating?: Rating } | undefined} */
let known;
let rating = new AbortController();
let hasRated = false;

const clues = () => JSON.stringify(withoutProgress(solver.value));
const current = () => (known?.clues === clues() ? known : undefined);

/** The answer to the puzzle on the board, once it is in. */
export const currentAnswer = () => current()?.answer;

/** @param {Rating} rated */
const describe = ({ difficulty, rating, lowerBound }) =>
  `${say(DIFFICULTIES[difficulty])} · ${rating.toFixed(1)}${lowerBound ? "+" : ""}`;

function refresh() {
  const { puzzle, mode, finished } = solver.record;
  const { answer, classic, rating } = current() ?? {};
  const isStart = isBlank({ puzzle }) && mode !== "set";
  const isSolved = answer?.status === "unique" && (mode === "play" ? finished : mode === "solve");
  const offersNew = isStart || (mode === "play" && finished);
  for (const button of modes) button.setAttribute("aria-pressed", String(button.value === mode));
  part("example").hidden = !isStart;
  part("new").hidden = !offersNew;
  part("explain").hidden = !isSolved || Boolean(offersNew);
  difficulty.hidden = !isSolved || !classic;
  difficulty.textContent = rating ? describe(rating) : say("page-how-hard");
  enable(part("print-solution"), Boolean(answer?.solution));
}

/** @returns {Promise<string | undefined>} The difficulty in a sentence. */
export async function rateCurrent() {
  const about = current();
  if (!about?.classic) return undefined;
  rating.abort();
  rating = new AbortController();
  const { signal } = rating;
  try {
    about.rating ??= await rate(withoutProgress(solver.value), { signal });
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
  hasRated = true;
  refresh();
  return say("page-rated", { rating: describe(about.rating), technique: about.rating.name });
}

/** A failure here is told when the user asks. */
export const rateQuietly = () => rateCurrent().catch(() => {});

/** @param {Answer} answer */
async function answered(answer) {
  /** @type {typeof known} */
  const about = { clues: clues(), answer };
  known = about;
  rating.abort();
  refresh();
  if (answer.status !== "unique") return;
  about.classic = (await survey(solver.value).catch(() => {}))?.classic;
  refresh();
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

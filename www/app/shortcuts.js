// The buttons under the verdict: those that suit the puzzle on the board, and its difficulty.

import { rate } from "../lib/index.js";
import { enable, onEdit, part, solver } from "./page.js";

/** @import { Answer, Rating } from "../lib/types.js" */

const difficulty = part("difficulty");
/** @type {{ clues: string, answer: Answer, rating?: Rating } | undefined} */
let known;
let rating = new AbortController();
let hasRated = false;

function clues() {
  const { givens, rules, candidates } = solver.value;
  return JSON.stringify([givens, rules, candidates]);
}

/** The answer to the puzzle on the board, once it is in. */
export const currentAnswer = () => (known?.clues === clues() ? known.answer : undefined);

function isRateable() {
  const { size, rules: { box: _, ...rules } = {} } = solver.value;
  return size === 9 && !Object.keys(rules).length && currentAnswer()?.status === "unique";
}

/** @param {Rating} rated */
function describe({ difficulty, rating, lowerBound }) {
  const name = difficulty[0].toUpperCase() + difficulty.slice(1);
  return `${name} · ${rating.toFixed(1)}${lowerBound ? "+" : ""}`;
}

export function refresh() {
  const { givens, rules, candidates } = solver.value;
  const answer = currentAnswer();
  part("example").hidden = part("new").hidden = Boolean(/[^.]/.test(givens) || rules || candidates);
  part("explain").hidden = answer?.status !== "unique" || solver.hideSolution;
  difficulty.hidden = !isRateable();
  difficulty.textContent = known?.rating ? describe(known.rating) : "How hard?";
  enable(part("print-solution"), Boolean(answer?.solution));
}

/** @returns {Promise<string | undefined>} The difficulty in a sentence. */
export async function rateCurrent() {
  const about = known;
  if (!about || !isRateable()) return undefined;
  rating.abort();
  rating = new AbortController();
  const { signal } = rating;
  const { size, givens, candidates } = solver.value;
  try {
    about.rating ??= await rate({ size, givens, candidates }, { signal });
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
  hasRated = true;
  refresh();
  return `${describe(about.rating)}. The hardest step: ${about.rating.technique}.`;
}

/** A failure here is told when the user asks. */
export const rateQuietly = () => rateCurrent().catch(() => {});

/** Rating needs the second module, which is fetched unasked only from the offline cache. */
export function followBoard() {
  onEdit(refresh);
  new MutationObserver(refresh).observe(solver, { attributeFilter: ["hide-solution"] });
  solver.addEventListener("solve", (event) => {
    known = { clues: clues(), answer: /** @type {CustomEvent<Answer>} */ (event).detail };
    rating.abort();
    refresh();
    if (hasRated || navigator.serviceWorker?.controller) setTimeout(rateQuietly);
  });
}

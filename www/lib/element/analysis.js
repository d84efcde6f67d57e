// Keeps a verdict in step with a changing puzzle. Only the newest request may publish.

import { diagnose, estimate, solve } from "../index.js";
import { onDemand } from "../wasm/runtime.js";
import { cellsOf, digitAt, isEmpty, sameClues, withoutProgress } from "./state/puzzle.js";

/** @import { Answer, Diagnosis, Estimate, Puzzle } from "../types.js" */
/** @import { State } from "./state/state.js" */

/**
 * @typedef {object} Analysis
 * @property {Puzzle} puzzle What it is about.
 * @property {Answer} [answer]
 * @property {Diagnosis} [diagnosis] Unless it has exactly one solution under all its rules.
 * @property {typeof doubts} [doubts] What shows that diagnosis.
 * @property {Estimate} [about] Follows a diagnosis that has not counted every solution.
 * @property {unknown} [error]
 * @property {number} [nodes] While a long search runs: how far it has come.
 * @property {boolean} [stopped]
 */

/** The last result stays up this long, so that typing does not make the board flicker. */
const PATIENCE_MS = 150;

/** @type {typeof import("./help/doubts.js") | undefined} */
let doubts;

export class Analyst {
  #publish;
  #work = new AbortController();
  /** @type {Analysis | undefined} */
  #found;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(analysis: Analysis) => void} publish */
  constructor(publish) {
    this.#publish = publish;
  }

  /** @type {(played: Puzzle, language: string, estimates: boolean) => Promise<void>} */
  async start(played, language, estimates) {
    const puzzle = withoutProgress(played);
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const known = this.#found && sameClues(this.#found.puzzle, puzzle) ? this.#found : undefined;
    /** @type {Analysis} */
    const found = { puzzle, answer: known?.answer, doubts };
    this.#found = found;
    if (isEmpty(puzzle)) return this.#finish({});

    let nodes = 0;
    const onProgress = (/** @type {{ nodes: number }} */ progress) => {
      nodes = progress.nodes;
    };
    const tick = () => {
      this.#publish({ ...found, nodes });
      this.#timer = setTimeout(tick, PATIENCE_MS);
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(tick, PATIENCE_MS);
    try {
      found.answer ??= await solve(puzzle, { signal, language, onProgress });
      if (signal.aborted) return;
      if (found.answer.status === "unique" && !found.answer.unenforced) return this.#finish({});
      const [diagnosis, loaded] = await Promise.all([
        diagnose(puzzle, { signal, language }),
        doubts ?? onDemand(() => import("./help/doubts.js"), language),
      ]);
      doubts = loaded;
      if (signal.aborted) return;
      this.#finish({ diagnosis, doubts });
      if (!estimates || diagnosis.status !== "multiple" || diagnosis.count.exact) return;
      // Without an estimate, "at least" is still true.
      const about = await estimate(puzzle, { signal, language }).catch(() => undefined);
      if (about && !signal.aborted) this.#finish({ diagnosis, doubts, about });
    } catch (error) {
      if (!signal.aborted) this.#finish({ error });
    }
  }

  stop() {
    this.#work.abort();
    if (this.#timer) this.#finish({ stopped: true });
  }

  /** @param {Partial<Analysis>} outcome */
  #finish(outcome) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#found) this.#publish({ ...this.#found, ...outcome });
  }
}

/** @type {(puzzle: Puzzle, analysis?: Analysis) => string | undefined} If it has exactly one. */
export const solutionOf = (puzzle, analysis) =>
  analysis?.answer?.status === "unique" && sameClues(analysis.puzzle, puzzle)
    ? (analysis.answer.solution ?? undefined)
    : undefined;

/**
 * The cells whose answer, or whose whole notes, no solution agrees with. Partial notes say nothing.
 * @type {(state: State, analysis?: Analysis) => number[]}
 */
export function mistakesOf({ puzzle, whole }, analysis) {
  const solution = solutionOf(puzzle, analysis);
  const diagnosis = analysis && sameClues(analysis.puzzle, puzzle) ? analysis.diagnosis : undefined;
  const possible = diagnosis?.complete && diagnosis.status === "multiple" ? diagnosis.possible : [];
  const wrong = cellsOf(puzzle).filter((cell) => {
    const entry = digitAt(puzzle.entries, cell);
    const played = entry ? [entry] : whole.includes(cell) ? puzzle.marks?.[cell] : [];
    const right = solution ? [digitAt(solution, cell)] : possible[cell];
    if (!played?.length || !right || digitAt(puzzle.givens, cell)) return false;
    return !played.some((digit) => right.includes(digit));
  });
  // A wrong answer has tidied its digit out of other notes. To blame those would give it away.
  const answers = wrong.filter((cell) => digitAt(puzzle.entries, cell));
  return answers.length ? answers : wrong;
}

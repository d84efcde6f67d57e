// Plays, pauses and steps the classic engine on the puzzle on the board.

import { trace } from "../lib/index.js";
import { furnish } from "./furnish.js";
import { enable, make, part, solver } from "./page.js";
import { enter } from "./panels.js";
import { SearchState } from "./search-state.js";
import styles from "./watch.css";
import markup from "./watch.html";
import { reason, say } from "./words.js";

const DIGITS = [9, 8, 7, 6, 5, 4, 3, 2, 1];
const CELLS = [...Array(81).keys()];
/** The most of a frame that the search may take. */
const SLICE_MS = 8;

furnish(markup, styles);

const [play, step, text] = [part("watch-play"), part("watch-step"), part("watch-text")];
const speed = part("watch-speed", HTMLSelectElement);

/** @type {(cell: number) => number[]} Its row, column and box. */
function placesOf(cell) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [row, column, row - (row % 3) + Math.floor(column / 3)];
}

/** @type {(name: string, mask?: number) => HTMLElement} */
function bits(name, mask) {
  const cells = DIGITS.map((digit) => {
    const bit = mask === undefined ? "·" : String((mask >> (digit - 1)) & 1);
    return make("td", { className: bit === "1" ? "on" : "" }, bit);
  });
  return make("tr", {}, make("th", { scope: "row" }, name), ...cells);
}

/** @param {SearchState} state */
function show({ choice, digits, lowbit, sentence, placed, guesses, backtracks, over }) {
  const places = choice ? placesOf(choice.cell) : [];
  const [row, column, box] = [0, 1, 2].map((kind) => (choice ? places[kind] + 1 : 0));
  const names = [
    say("page-watch-row", { number: row }),
    say("page-watch-column", { number: column }),
    say("page-watch-box", { number: box }),
  ];
  const units = names.map((name, kind) => ({
    name,
    cells: CELLS.filter((cell) => placesOf(cell)[kind] === places[kind]),
  }));
  solver.scene = { digits, step: { units, cells: choice ? [choice.cell] : [] } };
  const heads = [say("page-watch-digit"), ...DIGITS];
  part("watch-masks").replaceChildren(
    make("tr", {}, ...heads.map((head) => make("th", { scope: "col" }, String(head)))),
    bits(names[0], choice?.row),
    bits(names[1], choice?.column),
    bits(names[2], choice?.box),
    bits(say("page-watch-and"), choice?.candidates),
    bits(say("page-watch-lowbit"), lowbit),
  );
  text.textContent = sentence;
  part("watch-counts").textContent = say("page-watch-counts", { placed, guesses, backtracks });
  for (const button of [play, step]) enable(button, !over);
}

export function watch() {
  const signal = enter(part("watch"));
  const puzzle = solver.value;
  const events = trace(puzzle)[Symbol.asyncIterator]();
  const state = new SearchState(puzzle.givens);
  /** @type {object | undefined} Stands for the present run of Play. */
  let playing;
  let failed = false;

  /** @param {object} [run] */
  function setPlaying(run) {
    playing = run;
    play.textContent = run ? say("page-watch-pause") : say("page-watch-run");
    text.setAttribute("aria-live", run ? "off" : "polite");
  }

  /** @param {number} count */
  async function advance(count) {
    const deadline = performance.now() + SLICE_MS;
    try {
      for (let taken = 0; taken < count && !state.over && !failed; taken++) {
        const next = await events.next();
        if (signal.aborted) return;
        if (!next.done) state.take(next.value);
        if (performance.now() > deadline) break;
      }
      if (state.over) setPlaying();
      if (!failed) show(state);
    } catch (error) {
      if (signal.aborted) return;
      failed = true;
      setPlaying();
      text.textContent = reason(error);
      for (const button of [play, step]) enable(button, false);
    }
  }

  play.onclick = async () => {
    const run = playing || state.over || failed ? undefined : {};
    setPlaying(run);
    while (run && playing === run) {
      const perSecond = Number(speed.value);
      await advance(Math.ceil(perSecond / 60));
      await new Promise((resolve) => setTimeout(resolve, Math.max(1000 / perSecond, 8)));
    }
  };
  step.onclick = () => {
    setPlaying();
    return advance(1);
  };
  part("watch-restart").onclick = watch;
  signal.addEventListener("abort", () => {
    setPlaying();
    events.return?.().catch(() => {});
  });
  setPlaying();
  show(state);
  play.focus();
}

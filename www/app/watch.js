// Plays, pauses and steps the classic engine on the puzzle on the board.

import { trace } from "../lib/index.js";
import { enable, enter, make, part, reason, solver } from "./page.js";
import { SearchState } from "./search-state.js";

const DIGITS = [9, 8, 7, 6, 5, 4, 3, 2, 1];
const CELLS = [...Array(81).keys()];
/** The most of a frame that the search may take. */
const SLICE_MS = 8;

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
    return Object.assign(make("td", bit), { className: bit === "1" ? "on" : "" });
  });
  return make("tr", Object.assign(make("th", name), { scope: "row" }), ...cells);
}

/** @param {SearchState} state */
function show({ choice, digits, lowbit, sentence, placed, guesses, backtracks, over }) {
  const places = choice ? placesOf(choice.cell) : [];
  const units = ["Row", "Column", "Box"].map((kind, index) => ({
    name: choice ? `${kind} ${places[index] + 1}` : kind,
    cells: CELLS.filter((cell) => placesOf(cell)[index] === places[index]),
  }));
  solver.scene = { digits, step: { units, cells: choice ? [choice.cell] : [] } };
  const heads = ["Digit", ...DIGITS].map((name) => make("th", String(name)));
  part("watch-masks").replaceChildren(
    make("tr", ...heads.map((head) => Object.assign(head, { scope: "col" }))),
    bits(units[0].name, choice?.row),
    bits(units[1].name, choice?.column),
    bits(units[2].name, choice?.box),
    bits("AND", choice?.candidates),
    bits("Lowbit", lowbit),
  );
  text.textContent = sentence;
  part("watch-counts").textContent = Object.entries({
    Placed: placed,
    Guesses: guesses,
    Backtracks: backtracks,
  })
    .map(([name, count]) => `${name} ${count.toLocaleString()}`)
    .join(" · ");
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
    play.textContent = run ? "Pause" : "Play";
    text.ariaLive = run ? "off" : "polite";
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
  show(state);
  play.focus();
}

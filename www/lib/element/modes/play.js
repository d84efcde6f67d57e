// Play: nothing of the solution shows until the player asks for it.

import { mistakesOf, solutionOf } from "../analysis.js";
import { playing } from "../state/playing.js";
import { cellsOf, digitAt, filledAt, isEmpty, placeOf, same, symbolsOf } from "../state/puzzle.js";
import { cursorOf, isPlaying } from "../state/state.js";
import { commonTools, penButton } from "./buttons.js";
import { button } from "./face.js";
import { clockFace, Referee } from "./referee.js";
import { mistakesReport, verdict } from "./verdict.js";

/** @import { Session } from "../session.js" */
/** @import { Button, CellPicture, Face, Report } from "./face.js" */

const STYLES = /* css */ `
[role=grid] .peer:not(.clash, .wrong) { background: color-mix(in srgb, var(--accent) 6%, transparent); }
[role=grid] .twin:not(.clash, .wrong) { background: color-mix(in srgb, var(--accent) 20%, transparent); }
.actions .quiet { flex-basis: auto; padding-inline-end: .5rem; background: none; color: var(--soft); }
.keypad .spent { background: none; color: var(--soft); font-weight: 400; }
.keypad:has([name=pencil][aria-pressed=true]) > :not(.bare, .named) { font-size: .875rem; }
.pens { display: grid; grid-auto-rows: 1fr; gap: .25rem; width: 4.125rem; }
@container (max-width: 37.99rem) { .pens:not(:has([name=clue])) { display: none; } }
@container (min-width: 38rem) {
  .pens { grid-auto-flow: column; grid-auto-columns: 1fr; gap: .375rem; width: auto; height: 2.25rem; }
}
.lit { fill: var(--accent); font-weight: 800; }
@media (forced-colors: active) { [role=grid] .twin { outline: 1px dotted; } }
`;

/** On a larger board, tinting the cursor's peers would make each move slow. */
const LARGEST_TINTED = 16;

const ICONS = {
  restart: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
  fill: "M4 4h16v16H4zM8.5 8.5v0M12 8.5v0M15.5 8.5v0M8.5 12v0M15.5 12v0M8.5 15.5v0M12 15.5v0",
  reveal: "M2.5 12q9.5-13 19 0-9.5 13-19 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  check: "M5 13l4.5 4.5L19 7",
  pencil: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};

/** @type {(session: Session) => boolean} `hide-solution` alone keeps the controls of version 0.1.0. */
const isAsReleased = ({ state, controls }) => state.lock === "none" && !controls;

/** @type {(session: Session) => boolean} */
const showsTime = (session) => session.offers("timer") && !isAsReleased(session);

/** @type {(session: Session) => number[]} Those found by the last Check, until each is changed. */
function checkedMistakes({ state, analysis }) {
  const { puzzle, checked } = state;
  if (!checked) return [];
  return mistakesOf(state, analysis).filter((cell) => {
    const entry = digitAt(puzzle.entries, cell);
    const isAsChecked = entry === digitAt(checked.entries, cell);
    return isAsChecked && (entry || same(puzzle.marks?.[cell], checked.marks?.[cell]));
  });
}

/** @type {(session: Session, referee: Referee) => Report} */
function progress(session, referee) {
  const { text, state } = session;
  const { puzzle, game } = state;
  const found = verdict(session, text("element-empty-hidden"), () => {
    if (state.checked === puzzle) return { tone: "good", message: text("element-no-mistakes") };
    // A tick beside answers that nobody has checked would seem to approve them.
    return { tone: puzzle.entries ? "plain" : "good", message: text("element-unique-hidden") };
  });
  const mistakes = checkedMistakes(session);
  if (mistakes.length) return mistakesReport(session, mistakes);
  if (referee.isRight === false) return { tone: "bad", message: text("element-full-but-wrong") };
  if (!referee.isRight) return found;
  const note = text("element-score", { time: clockFace(game.seconds), hints: game.hints });
  return {
    tone: "good",
    message: text("element-finished"),
    note: showsTime(session) ? note : "",
  };
}

/** @type {(session: Session, referee: Referee) => Report} */
function report(session, referee) {
  const { text, state, act } = session;
  const found = progress(session, referee);
  if (session.readOnly || referee.isRight) return found;
  const own = found.actions ?? [];
  if (isAsReleased(session)) {
    const usable = gameTools(session, referee).filter(({ disabled }) => !disabled);
    const actions = ["check", "reveal"].flatMap((name) => usable.filter((it) => it.name === name));
    return own.length ? found : { ...found, actions };
  }
  if (!isPlaying(state)) {
    const start = () => act({ type: "pen", pen: "answer" });
    if (own.length || isEmpty(state.puzzle)) return found;
    const actions = [button("start", text("element-start"), start, { look: "primary wide last" })];
    return { ...found, note: found.note || text("element-start-help"), actions };
  }
  const unlock = () => act({ type: "pen", pen: "clue" });
  const clues = button("clue", text("element-clue"), unlock, { icon: ICONS.lock, look: "quiet" });
  return state.lock === "hard" ? found : { ...found, actions: [clues, ...own] };
}

/** @param {Session} session */
function reveal(session) {
  const { state, analysis, text } = session;
  const { puzzle, game } = state;
  const solution = solutionOf(puzzle, analysis);
  const left = cellsOf(puzzle).filter((cell) => filledAt(puzzle, cell) !== digitAt(solution, cell));
  const cell = left.find((open) => open >= cursorOf(state)) ?? left[0];
  if (!solution || cell === undefined) return;
  const digit = digitAt(solution, cell);
  session.dispatch({ type: "game", changes: { hints: game.hints + 1 } });
  session.act({ type: "step", placements: [{ cell, digit }], marks: [] });
  const args = { ...placeOf(puzzle, cell), digit: symbolsOf(puzzle)[digit - 1] };
  if (left.length > 1)
    session.update({ aside: () => ({ message: text("element-revealed", args) }) });
}

/** @type {(session: Session, referee: Referee) => Button[]} */
function tools(session, referee) {
  const { state } = session;
  const { history, entry, rules, hint } = commonTools(session);
  if (isAsReleased(session)) return [...history, ...entry, ...rules, ...hint];
  if (!isPlaying(state)) return [...history, ...entry, ...(state.lock === "none" ? rules : [])];
  return [...history, ...gameTools(session, referee), ...hint];
}

/** @type {(session: Session, referee: Referee) => Button[]} */
function gameTools(session, referee) {
  const { state, text, act, analysis } = session;
  const { puzzle } = state;
  const isUnsure = !solutionOf(puzzle, analysis);
  const fill = () => session.surveyor.done.then(() => act({ type: "fill" }));
  const check = () => session.errand() && act({ type: "check" });
  /** @type {(name: keyof ICONS, label: string, run: () => unknown, disabled?: boolean) => Button[]} */
  const tool = (name, label, run, disabled) =>
    session.offers(name === "fill" ? "notes" : name)
      ? [button(name, label, run, { icon: ICONS[name], disabled })]
      : [];
  const isFresh = !puzzle.entries && !puzzle.marks;
  return [
    ...tool("restart", text("element-restart"), () => act({ type: "restart" }), isFresh),
    ...tool("fill", text("element-fill"), fill, !session.facts.peers),
    ...tool("reveal", text("element-reveal"), () => reveal(session), isUnsure || referee.isRight),
    ...tool("check", text("element-check"), check, isUnsure),
  ];
}

/** @type {(session: Session, cells: CellPicture[]) => void} Only what the player can see anyway. */
function decorate({ state, facts: { peers }, touched, readOnly }, cells) {
  const cursor = cursorOf(state);
  const lights = isPlaying(state) && touched && !readOnly && !state.game.finished;
  const lit = lights ? (state.lit ?? cells[cursor].digit) : 0;
  const tinted = new Set(lights && state.puzzle.size <= LARGEST_TINTED ? peers?.[cursor] : []);
  cells.forEach((cell, at) => {
    /** @param {number} peer */
    const repeats = (peer) =>
      cells[peer].digit === cell.digit && [peer, at].some((it) => cells[it].states[0] === "entry");
    if (cell.digit && peers?.[at].some(repeats) && !cell.states.includes("clash")) {
      cell.states.push("clash");
    }
    if (lit && cell.digit === lit) cell.light ??= "twin";
    if (tinted.has(at)) cell.light ??= "peer";
    cell.litMark = lit;
  });
}

/** @type {(session: Session) => Face} */
export function mount(session) {
  const { text } = session;
  const referee = new Referee(session);
  return {
    moves: (state, action, ...rest) =>
      action.type === "enter" && !session.offers("notes") ? state : playing(state, action, ...rest),
    styles: STYLES,
    follow: () => referee.follow(),
    report: () => report(session, referee),
    tools: () => tools(session, referee),
    pens() {
      const disabled = isEmpty(session.state.puzzle);
      const pens = [
        penButton(session, "answer", text("element-answer")),
        penButton(session, "notes", text("element-notes")),
      ];
      if (isAsReleased(session)) return [penButton(session, "clue", text("element-clue")), ...pens];
      return session.offers("notes") ? pens.map((pen) => ({ ...pen, disabled })) : [];
    },
    spareKey() {
      const { state, act } = session;
      if (!isPlaying(state) || !session.offers("notes")) return undefined;
      const more = { icon: ICONS.pencil, look: "named", pressed: state.pen === "notes" };
      return button("pencil", text("element-notes"), () => act({ type: "enter" }), more);
    },
    keys(digits) {
      const { puzzle } = session.state;
      const placed = cellsOf(puzzle).map((cell) => filledAt(puzzle, cell));
      /** @param {number} digit */
      const isSpent = (digit) => placed.filter((other) => other === digit).length === puzzle.size;
      return digits.map((key, index) => (isSpent(index + 1) ? { ...key, look: "spent" } : key));
    },
    mistakes: () => checkedMistakes(session),
    decorate: (cells) => decorate(session, cells),
    clock: () =>
      showsTime(session) && !session.readOnly ? clockFace(session.state.game.seconds) : "",
  };
}

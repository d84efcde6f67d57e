// The verdict in words and the buttons that go with it, as far as all modes agree on them.

import { isEmpty, placeOf, symbolsOf } from "../state/puzzle.js";
import { isPlaying } from "../state/state.js";
import { button } from "./face.js";

/** @import { Session } from "../session.js" */
/** @import { Button, Report } from "./face.js" */

const MISTAKES_NAMED = 6;

/** @type {(session: Session) => boolean} Solve shows them unasked once the solutions are few. */
export const showsPossible = ({ showPossible, analysis, state }) =>
  showPossible ?? (state.mode === "set" || Boolean(analysis?.diagnosis?.count.exact));

/** @type {(session: Session, cells: number[]) => Report} */
export function mistakesReport({ text, state }, cells) {
  const names = cells.map((cell) => text("element-short-cell", placeOf(state.puzzle, cell)));
  const listed = names.slice(0, MISTAKES_NAMED).join(text("join-list"));
  const args = { cells: names.length > MISTAKES_NAMED ? `${listed}…` : listed };
  return { tone: "bad", message: text("element-mistakes", args, { ...args, count: names.length }) };
}

/** @type {(session: Session) => Partial<Report> | undefined} About the last key or paste. */
export function noticeOf({ state: { notice, puzzle }, text, act }) {
  const remove = () => act({ type: "removeRules" });
  const actions = [button("removeRules", text("element-remove-rules"), remove, { look: "wide" })];
  switch (notice?.kind) {
    case "stray": {
      const digits = symbolsOf(puzzle).join(puzzle.decimal ? " " : "");
      const message = text("element-not-a-digit", { character: notice.character, digits });
      return { tone: "bad", message, note: "" };
    }
    case "end":
      return { tone: "open", message: text("element-past-end"), note: "" };
    case "rulesKept":
      return { note: text("element-rules-kept"), actions };
    case "rulesLeft":
      return { tone: "plain", message: text("element-rules-left"), note: "", actions };
    default:
      return undefined;
  }
}

/**
 * @param {Session} session
 * @param {string} empty What to say of an empty board.
 * @param {() => Report} unique What to say of exactly one solution.
 * @returns {Report}
 */
export function verdict(session, empty, unique) {
  const { text, analysis, wording } = session;
  const { answer, error, nodes, stopped } = analysis ?? {};
  if (isEmpty(analysis?.puzzle ?? session.state.puzzle)) {
    return { tone: "plain", message: session.awaitsPuzzle ? "" : empty };
  }
  const retry = [button("retry", text("element-retry"), session.analyse, { look: "last" })];
  if (error) {
    const message = text("element-error", { message: Object(error).message }, Object(error));
    return {
      tone: "bad",
      message,
      actions: Object(error).code === "invalid-argument" ? [] : retry,
    };
  }
  const running = nodes !== undefined && {
    note: nodes ? text("element-progress", { nodes: nodes.toLocaleString(wording.language) }) : "",
    actions: [button("stop", text("element-cancel"), session.stop, { look: "last" })],
  };
  const unfinished = running || (stopped && { actions: retry });
  switch (answer?.status) {
    case "unique":
      return unique();
    case "multiple": {
      const { note, actions } = several(session);
      return {
        tone: "open",
        message: text("element-multiple"),
        note: running ? text("element-comparing") : note,
        actions: unfinished ? [...actions.slice(0, 2), ...unfinished.actions] : actions,
      };
    }
    case "none":
      return { tone: "bad", message: text("element-none"), ...(unfinished || broken(session, 0)) };
    default: {
      const ended = analysis ? text("element-unknown") : "";
      return { tone: "plain", message: running ? text("element-searching") : ended, ...unfinished };
    }
  }
}

/** @type {(session: Session) => { note: string, actions: Button[] }} */
function several(session) {
  const { text, analysis, wording } = session;
  const { count, possible = [], complete } = analysis?.diagnosis ?? {};
  const figures = {
    count: count?.count.toLocaleString(wording.language),
    cells: possible.filter((digits) => digits.length > 1).length,
  };
  const counted = count?.exact
    ? text("element-count", figures)
    : text("element-count-at-least", figures);
  const pressed = showsPossible(session);
  const tour = () =>
    session.use(
      () => import("../help/tour.js"),
      ({ tour }) => tour(session),
    );
  const suggest = () =>
    session.use(
      () => import("../help/suggestion.js"),
      ({ suggest }) => suggest(session),
    );
  const toggle = () => session.update({ showPossible: !pressed });
  const actions = [
    button("tour", text("element-show-solutions"), tour),
    button("possible", text("element-show-possible"), toggle, { pressed, disabled: !complete }),
    ...(session.readOnly ? [] : [button("suggest", text("element-suggest"), suggest)]),
  ];
  return { note: complete ? counted : "", actions: session.hidesSolution ? [] : actions };
}

/** @type {(session: Session, index: number) => Partial<Report>} Offers the repairs one at a time. */
function broken(session, index) {
  const { text, analysis, state } = session;
  if (!analysis?.diagnosis) return {};
  const { repairs } = analysis.diagnosis;
  const message = text(
    "element-diagnosis",
    { message: analysis.diagnosis.message },
    analysis.diagnosis,
  );
  const repair = repairs[index];
  if (session.readOnly || isPlaying(state) || !repair) return { message };

  const apply = () =>
    analysis.puzzle.givens === state.puzzle.givens &&
    session.act({ type: "clues", edits: repair.edits });
  const next = (index + 1) % repairs.length;
  const spots = repairs[next].edits.map(({ cell }) => cell);
  const more = () => session.update({ aside: () => ({ ...broken(session, next), spots }) });
  const label = text("element-repair", { text: repair.text }, repair);
  const other = text("element-more", { number: index + 1, count: repairs.length });
  return {
    message: index ? text("element-other-repair", { repair: label }) : message,
    actions: [
      button("repair", label, apply, { look: "primary wide" }),
      ...(repairs.length > 1 ? [button("more", other, more)] : []),
    ],
  };
}

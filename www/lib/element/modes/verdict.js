// The verdict in words and the buttons that go with it, as far as all modes agree on them.

import { isEmpty, placeOf, symbolsOf } from "../state/puzzle.js";
import { button } from "./face.js";

/** @import { Session } from "../session.js" */
/** @import { Report } from "./face.js" */

const MISTAKES_NAMED = 6;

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
  const { answer, error, nodes, stopped, doubts } = analysis ?? {};
  if (isEmpty(analysis?.puzzle ?? session.state.puzzle)) {
    return { tone: "plain", message: session.lacks.size ? "" : empty };
  }
  const retry = [button("retry", text("element-retry"), session.analyse, { look: "last" })];
  if (error) {
    return session.failure(
      error,
      Object(error).code === "invalid-argument" ? undefined : session.analyse,
    );
  }
  const running = nodes !== undefined && {
    note: nodes ? text("element-progress", { nodes: nodes.toLocaleString(wording.language) }) : "",
    actions: [button("stop", text("element-cancel"), session.stop, { look: "last" })],
  };
  const unfinished = running || (stopped && { actions: retry });
  if (answer?.unenforced) {
    const waiting = { message: running ? text("element-searching") : text("element-unknown") };
    return {
      tone: "open",
      message: "",
      ...(doubts?.partial(session, unique) ?? waiting),
      ...unfinished,
    };
  }
  switch (answer?.status) {
    case "unique":
      return unique();
    case "multiple": {
      const { note, actions = [] } = doubts?.several(session) ?? {};
      return {
        tone: "open",
        message: text("element-multiple"),
        note: running ? text("element-comparing") : note,
        actions: unfinished ? [...actions.slice(0, 2), ...unfinished.actions] : actions,
      };
    }
    case "none":
      return {
        tone: "bad",
        message: text("element-none"),
        ...(unfinished || doubts?.broken(session, 0)),
      };
    default: {
      const ended = analysis ? text("element-unknown") : "";
      return { tone: "plain", message: running ? text("element-searching") : ended, ...unfinished };
    }
  }
}

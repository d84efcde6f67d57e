// The verdict in words and the buttons that go with it, worked out from the model.

import { showsPossible } from "./picture.js";
import { digitAt, isEmpty, placeOf, range, symbolsOf, withEntry, withGiven } from "./puzzle.js";

/** @import { Diagnosis, Repair } from "../types.js" */
/** @import { Model } from "./model.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 *
 * @typedef {object} Report
 * @property {string} message Announced when it changes.
 * @property {"good" | "open" | "bad" | "plain"} tone
 * @property {string} [note] Figures that change too often to announce.
 * @property {Action[]} [actions]
 */

/** @type {(model: Model) => Report} */
export const report = (model) => ({ ...verdict(model), ...(!model.scene && model.aside) });

/** @type {(model: Model) => Report} */
function verdict(model) {
  const { text, analysis, hideSolution } = model;
  const { answer, diagnosis, error, nodes, stopped } = analysis ?? {};
  if (isEmpty(analysis?.puzzle ?? model.puzzle)) {
    return { tone: "plain", message: text(hideSolution ? "emptyHidden" : "empty") };
  }
  const retry = [{ label: text("retry"), run: model.analyse }];
  if (error) {
    const actions = Object(error).code === "invalid-argument" ? [] : retry;
    return { tone: "bad", message: text("error", Object(error)), actions };
  }
  const running = nodes !== undefined && {
    note: nodes ? text("progress", { nodes: nodes.toLocaleString() }) : "",
    actions: [{ label: text("cancel"), run: model.stop }],
  };
  const unfinished = running || (stopped && { actions: retry });
  switch (answer?.status) {
    case "unique":
      return unique(model, answer.solution ?? "", diagnosis);
    case "multiple": {
      const { note, actions = [] } = several(model);
      if (unfinished) actions.push(...unfinished.actions);
      return {
        tone: "open",
        message: text("multiple"),
        note: running ? text("comparing") : note,
        actions,
      };
    }
    case "none":
      return { tone: "bad", message: text("none"), ...(unfinished || broken(model, 0)) };
    default: {
      const message = running ? text("searching") : analysis ? text("unknown") : "";
      return { tone: "plain", message, ...unfinished };
    }
  }
}

/** @type {(model: Model, solution: string, diagnosis?: Diagnosis) => Report} */
function unique(model, solution, diagnosis) {
  const { text, puzzle, aside } = model;
  const left = range(solution.length).filter(
    (cell) => !digitAt(puzzle.givens, cell) && puzzle.entries?.[cell] !== solution[cell],
  );
  if (puzzle.entries && !left.length) return { tone: "good", message: text("finished") };

  const check = () => {
    model.errand();
    model.update({ aside: { mistakes: true } });
  };
  const reveal = () => {
    const cell = left.find((open) => open >= model.cursor) ?? left[0];
    const digit = digitAt(solution, cell);
    const place = placeOf(puzzle, cell);
    const message = text("revealed", { ...place, digit: symbolsOf(puzzle)[digit - 1] });
    model.edit(withEntry(puzzle, { cell, digit }));
    model.update({ cursor: cell, aside: { message } });
  };
  const plays = model.hideSolution && !model.readOnly && left.length;
  const actions = [
    { label: text("check"), run: check },
    { label: text("reveal"), run: reveal },
  ].filter(() => plays);

  const slips = diagnosis ? [...diagnosis.wrongEntries, ...diagnosis.wrongMarks] : [];
  if (slips.length && (aside?.mistakes || !model.hideSolution)) {
    const names = slips.map((cell) => text("shortCell", placeOf(puzzle, cell)));
    const cells = names.slice(0, 6).join(", ") + (names.length > 6 ? "…" : "");
    return { tone: "bad", message: text("mistakes", { cells, count: slips.length }), actions };
  }
  const checked = aside?.mistakes && model.analysis?.puzzle === puzzle;
  const key = checked ? "noMistakes" : model.hideSolution ? "uniqueHidden" : "unique";
  return { tone: "good", message: text(key), actions };
}

/** @type {(model: Model) => Partial<Report>} */
function several(model) {
  const { text, analysis, hideSolution } = model;
  const tour = async () => (await import("./tour.js")).tour(model);
  /** @type {Action[]} */
  const actions = hideSolution ? [] : [{ label: text("showSolutions"), run: tour }];
  if (!analysis?.diagnosis?.complete) return { actions };
  const { count, possible } = analysis.diagnosis;
  const cells = possible.filter((digits) => digits.length > 1).length;
  const figures = { count: count.count.toLocaleString(), cells };
  const pressed = showsPossible(model);
  const toggle = () => model.update({ showPossible: !pressed });
  if (!hideSolution) actions.push({ label: text("showPossible"), run: toggle, pressed });
  return { note: text(count.exact ? "count" : "countAtLeast", figures), actions };
}

/** @type {(model: Model, first: number) => Partial<Report>} Offers the repairs one at a time. */
function broken(model, first) {
  const { text, analysis } = model;
  if (!analysis?.diagnosis) return {};
  const { repairs } = analysis.diagnosis;
  const message = text("diagnosis", analysis.diagnosis);
  if (model.readOnly || !repairs.length) return { message };

  /** @type {(repair: Repair) => unknown} */
  const apply = ({ edits }) =>
    analysis.puzzle === model.puzzle && model.edit(edits.reduce(withGiven, model.puzzle));
  const more = () => {
    const next = (first + 1) % repairs.length;
    model.update({ aside: { ...broken(model, next), repair: next } });
  };
  const repair = repairs[first];
  /** @type {Action[]} */
  const actions = [{ label: text("repair", repair), run: () => apply(repair), primary: true }];
  const place = { number: first + 1, count: repairs.length };
  if (repairs.length > 1) actions.push({ label: text("more", place), run: more });
  const other = text("otherRepair", { repair: actions[0].label });
  return { message: first ? other : message, actions };
}

// What the board says and shows of a puzzle with no solution, or with several.

import { button } from "../modes/face.js";
import { sameClues } from "../state/puzzle.js";
import { holdsClues } from "../state/state.js";
import { withClueNumber } from "../tools/rules.js";

/** @import { ClueRepair, Diagnosis, Repair } from "../../types.js" */
/** @import { Button, Report } from "../modes/face.js" */
/** @import { Session } from "../session.js" */

/** @type {(session: Session) => boolean} Unasked, once the solutions are few, or to a setter who has room. */
const showsPossible = ({ showPossible, analysis, state }) =>
  showPossible ??
  ((state.mode === "set" && state.puzzle.size <= 9) || Boolean(analysis?.diagnosis?.count.exact));

/** @type {(diagnosis: Diagnosis) => (Repair | ClueRepair)[]} In the order of its message. */
const repairsOf = ({ repairs, clueRepairs = [] }) => [...repairs, ...clueRepairs];

/** @type {(repair: Repair | ClueRepair) => number[]} */
const editedBy = (repair) => ("edits" in repair ? repair.edits.map((it) => it.cell) : repair.cells);

/**
 * @typedef {object} Findings
 * @property {number[]} clashing
 * @property {number[]} suspects The cells that some repair changes, or else the conflict.
 * @property {number[]} spots Those of the likeliest repair.
 * @property {number[][]} possible
 * @property {boolean} listsPossible
 */

/** @type {(session: Session, diagnosis: Diagnosis) => Findings} */
export function findings(session, diagnosis) {
  const { clashes, broken = [], faultyClues = [], repairs, conflict, status, complete } = diagnosis;
  const [likeliest] = repairsOf(diagnosis);
  const clashing = [...clashes, ...broken].flatMap(({ cells }) => cells);
  const blames = !diagnosis.unenforced;
  const faulty = [...conflict, ...faultyClues.flatMap(({ cells }) => cells)];
  const suspects = repairs.length ? repairs.flatMap(editedBy) : faulty;
  return {
    clashing,
    suspects: blames && !clashing.length ? suspects : [],
    spots: blames && likeliest ? editedBy(likeliest) : [],
    // A search that was cut short may have missed digits, so nothing counts as settled.
    possible: status === "multiple" && complete && !session.hidesSolution ? diagnosis.possible : [],
    listsPossible: showsPossible(session),
  };
}

/** @type {(session: Session) => string} */
function counted({ text, analysis, wording: { language } }) {
  const { count, possible = [] } = analysis?.diagnosis ?? {};
  const about = analysis?.about;
  const cells = possible.filter((digits) => digits.length > 1).length;
  if (about && about.low < about.high) {
    return text("element-count-about", { count: roughly(about.estimate, language), cells });
  }
  const figures = { count: (about?.estimate ?? count?.count)?.toLocaleString(language), cells };
  return about || count?.exact
    ? text("element-count", figures)
    : text("element-count-at-least", figures);
}

/** @type {(number: number, language: string) => string} To two figures, as 52,000 or 3.1 × 10¹². */
function roughly(number, language) {
  if (number < 1e6) return number.toLocaleString(language, { maximumSignificantDigits: 2 });
  const [figures, power] = number.toExponential(1).split("e+");
  const raised = [...power].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return `${figures}\u00a0×\u00a010${raised}`;
}

/** @type {(session: Session) => { note: string, actions: Button[] }} */
export function several(session) {
  const { text, analysis } = session;
  const complete = analysis?.diagnosis?.complete;
  const pressed = showsPossible(session);
  const tour = () =>
    session.use(
      () => import("./tour.js"),
      ({ tour }) => tour(session),
    );
  const suggest = () =>
    session.use(
      () => import("./suggestion.js"),
      ({ suggest }) => suggest(session),
    );
  const toggle = () => session.update({ showPossible: !pressed });
  const actions = [
    button("tour", text("element-show-solutions"), tour),
    button("possible", text("element-show-possible"), toggle, { pressed, disabled: !complete }),
    ...(session.readOnly ? [] : [button("suggest", text("element-suggest"), suggest)]),
  ];
  return { note: complete ? counted(session) : "", actions: session.hidesSolution ? [] : actions };
}

/** @type {(session: Session, index: number) => Partial<Report>} Offers the repairs one at a time. */
export function broken(session, index) {
  const { text, analysis, state } = session;
  if (!analysis?.diagnosis) return {};
  const repairs = repairsOf(analysis.diagnosis);
  const message = text(
    "element-diagnosis",
    { message: analysis.diagnosis.message },
    analysis.diagnosis,
  );
  const repair = repairs[index];
  if (session.readOnly || holdsClues(state) || !repair) return { message };

  const apply = () => {
    const { puzzle } = session.state;
    if (!sameClues(analysis.puzzle, puzzle)) return;
    if ("edits" in repair) return session.act({ type: "clues", edits: repair.edits });
    const { rule, index, value } = repair;
    session.act({ type: "mend", puzzle: withClueNumber(puzzle, rule, index, value) });
  };
  const next = (index + 1) % repairs.length;
  const spots = editedBy(repairs[next]);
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

/**
 * A verdict that leaves out words or drawings. It offers no repair: the setter may have made no slip.
 * @type {(session: Session, unique: () => Report) => Partial<Report> | undefined}
 */
export function partial(session, unique) {
  const { diagnosis } = session.analysis ?? {};
  if (!diagnosis) return undefined;
  const message = session.text("element-diagnosis", { message: diagnosis.message }, diagnosis);
  if (diagnosis.status === "unique") return { ...unique(), tone: "open", message, note: "" };
  const actions = diagnosis.status === "multiple" ? several(session).actions.slice(0, 2) : [];
  return { message, actions };
}

// The form that chooses the size, and the rules that need no drawing.

import { blank, range, same } from "../state/puzzle.js";
import { surveyOf } from "../survey.js";
import { alphabets, DECIMAL } from "../tools/rules.js";
import { html, write } from "./dom.js";

/** @import { Rules } from "../../types.js" */
/** @import { Panel } from "../modes/face.js" */
/** @import { Session } from "../session.js" */

export const STYLES = /* css */ `
.drawing input, .outside [role=grid] { touch-action: none !important; cursor: crosshair !important; }
.field { display: flex; align-items: center; gap: .375rem; color: var(--soft); font-size: .8125rem; white-space: nowrap; }
.field :is(select, [type=number]) { width: 100%; height: 2.25rem; padding: 0 .375rem; }
.fields { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0 .375rem; align-items: end; }
.fields .field { flex-direction: column; align-items: start; gap: .125rem; font-size: .75rem; }
.fields .toggle { flex-direction: row-reverse; align-items: center; justify-content: left; justify-self: start; gap: .375rem; height: 2.25rem; color: var(--ink); font-size: .8125rem; }
[type=checkbox] { font-size: 1rem; flex: none; width: 1.25rem; height: 1.25rem; margin: 0; accent-color: var(--accent); }
@container (min-width: 38rem) {
  .fields { align-content: end; row-gap: .75rem; }
  @media (min-height: 36rem) {
    .tools:has([name=cages]) { display: grid; grid-template: 1fr 1fr / repeat(5, 1fr); height: 6rem; }
    .tools [name=rules] { grid-column: 4; }
  }
}
`;

/**
 * Forms are built when first shown, so that a session can run with no DOM.
 * @type {<T>(build: (session: Session) => T) => (session: Session) => T}
 */
export function once(build) {
  /** @type {ReturnType<typeof build> | undefined} */
  let built;
  return (session) => (built ??= build(session));
}

/** @param {HTMLElement} control */
export function field(control) {
  const label = html("span");
  return { label, node: html("label", { class: "field" }, label, control) };
}

/** @type {(select: HTMLSelectElement, options: string[][], value: string) => void} Options are value, label. */
export function choose(select, options, value) {
  const listed = [...select.options].map((option) => [option.value, option.textContent]);
  if (!same(options, listed)) {
    select.replaceChildren(...options.map(([value, name]) => html("option", { value }, name)));
  }
  if (select.value !== value) select.value = value;
}

/**
 * @param {() => [label: string, value: string, options: string[][]]} describe
 * @param {(value: string) => unknown} change
 * @returns {Panel}
 */
function choice(describe, change) {
  const select = html("select");
  select.onchange = () => change(select.value);
  const { node, label } = field(select);
  return {
    node,
    render() {
      const [name, value, options] = describe();
      write(label, name);
      choose(select, options, value);
    },
  };
}

/** @type {(session: Session, rule: "antiKnight" | "antiKing", name: () => string) => Panel} */
function toggle(session, rule, name) {
  const box = html("input", { type: "checkbox" });
  box.onchange = () => session.act({ type: "rules", rules: { [rule]: box.checked } });
  const { node, label } = field(box);
  node.classList.add("toggle");
  return {
    node,
    render() {
      write(label, name());
      box.checked = session.state.puzzle.rules?.[rule] ?? false;
    },
  };
}

/** @type {(session: Session) => Panel} A size that no box fits starts as a jigsaw. */
function sizeChoice(session) {
  const sizes = range(22, 4).map((size) => [`${size}`, `${size}×${size}`]);
  return choice(
    () => [session.text("element-size"), `${session.state.puzzle.size}`, sizes],
    async (value) => {
      const size = Number(value);
      try {
        const { boxes, regions } = await surveyOf(blank(size), session.wording.language);
        session.act({ type: "size", size, regions: boxes.length ? undefined : regions });
      } catch (error) {
        session.fail(error);
      }
    },
  );
}

/** @type {(session: Session) => Panel} */
function boxChoice(session) {
  const { text, act, surveyor } = session;
  const shapes = () => surveyor.toDraw(session.state.puzzle)?.boxes ?? [];
  return choice(
    () => {
      const { rules } = session.state.puzzle;
      const names = shapes().map((shape) => shape.join("×"));
      const options = [...names.map((name) => [name, name]), ["jigsaw", text("element-jigsaw")]];
      return [
        text("element-boxes"),
        rules?.regions ? "jigsaw" : (rules?.box?.join("×") ?? names[0]),
        options,
      ];
    },
    (value) => {
      const box = shapes().find((shape, index) => index && shape.join("×") === value);
      const regions = value === "jigsaw" ? session.facts.regions : undefined;
      act({ type: "rules", rules: { box, regions } });
    },
  );
}

/** @type {(session: Session) => Panel} */
const symbolChoice = (session) =>
  choice(
    () => {
      const { puzzle } = session.state;
      const options = [
        ...alphabets(puzzle).map((all) => [all, `${[...all][0]}–${[...all].pop()}`]),
        ...(puzzle.size > 9 ? [[DECIMAL, `1–${puzzle.size}`]] : []),
      ];
      const value = puzzle.decimal ? DECIMAL : (puzzle.symbols ?? options[0][0]);
      return [session.text("element-symbols"), value, options];
    },
    (symbols) => session.act({ type: "symbols", symbols }),
  );

/** @type {(session: Session) => Panel} */
function diagonalChoice(session) {
  const { text, act } = session;
  return choice(
    () => [
      text("element-diagonals-rule"),
      session.state.puzzle.rules?.diagonals ?? "",
      [
        ["", text("element-no-diagonals")],
        ["both", text("element-both")],
        ["down", text("element-down")],
        ["up", text("element-up")],
      ],
    ],
    (way) => act({ type: "rules", rules: { diagonals: /** @type {Rules["diagonals"]} */ (way) } }),
  );
}

/** @type {(session: Session) => Panel} */
export function settingsPanel(session) {
  const { text } = session;
  const parts = [
    ...[sizeChoice, boxChoice, symbolChoice, diagonalChoice].map((make) => make(session)),
    toggle(session, "antiKnight", () => text("element-anti-knight-rule")),
    toggle(session, "antiKing", () => text("element-anti-king-rule")),
  ];
  return {
    node: html("div", { class: "fields" }, ...parts.map(({ node }) => node)),
    render() {
      for (const part of parts) part.render();
    },
  };
}

// Set: clues and rules are drawn under a live verdict.

import { strokes } from "../input/strokes.js";
import { range } from "../state/puzzle.js";
import { setting, TOOLS } from "../state/setting.js";
import { cageAt } from "../tools/cages.js";
import { brushesOf, brushOf, mapOf } from "../tools/regions.js";
import { html, set, write } from "../view/dom.js";
import { choose, field, STYLES, settingsPanel } from "../view/settings.js";
import { commonTools, penButton } from "./buttons.js";
import { button } from "./face.js";
import { verdict } from "./verdict.js";

/** @import { Session } from "../session.js" */
/** @import { Figure } from "../shapes/figures.js" */
/** @import { Button, Face, Report } from "./face.js" */

const ICONS = {
  clue: "M4 4h16v16H4zM10 10l2.5-2v8",
  cages: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3M20 17v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3",
  regions: "M4 4h16v16H4zM4 12h8V4M12 12v3h8",
  extraRegions: "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
  done: "M5 13l4.5 4.5L19 7",
};

/** @type {(session: Session) => Button[]} */
function tools(session) {
  const { text, act } = session;
  const { history, rules } = commonTools(session);
  const done = () => act({ type: "mode", mode: session.home });
  return [
    ...history,
    penButton(session, "clue", text("element-clue"), ICONS.clue),
    penButton(session, "cages", text("element-cages"), ICONS.cages),
    penButton(session, "regions", text("element-regions"), ICONS.regions),
    penButton(session, "extraRegions", text("element-extra-regions"), ICONS.extraRegions),
    ...rules.flatMap(({ label, icon }) => [
      penButton(session, "rules", label, icon),
      button("done", text("element-done"), done, { icon: ICONS.done }),
    ]),
  ];
}

/** @type {(session: Session) => () => HTMLElement} */
function sumField(session) {
  const input = html("input", { type: "number", min: 1 });
  input.oninput = () => session.act({ type: "sum", figures: input.value });
  input.onkeydown = ({ key }) => key !== "Enter" || session.act({ type: "enter" });
  const { node, label } = field(input);
  return () => {
    const sum = String(cageAt(session.state)?.sum ?? "");
    if (input.value !== sum) input.value = sum;
    set(input, { inputmode: matchMedia("(pointer: coarse)").matches ? "none" : "numeric" });
    write(label, session.text("element-sum"));
    return node;
  };
}

/** @type {(session: Session) => () => HTMLElement} */
function brushField(session) {
  const select = html("select");
  select.onchange = () => session.act({ type: "brush", region: Number(select.value) });
  const { node, label } = field(select);
  return () => {
    const { state, facts, text } = session;
    const options = brushesOf(state, facts).map((region) => {
      const count = mapOf(state, facts).filter((other) => other === region).length;
      const { size } = state.puzzle;
      return [String(region), text("element-brush-option", { number: region + 1, count, size })];
    });
    choose(select, options, String(brushOf(state, facts)));
    write(label, text("element-brush"));
    return node;
  };
}

/** @type {(session: Session, digits: Button[]) => Button[]} */
function keys({ state, facts, act }, digits) {
  if (state.pen === "cages") {
    return [..."1234567890"].map((character) =>
      button(`figure${character}`, character, () => act({ type: "character", character })),
    );
  }
  if (state.pen === "regions") {
    return brushesOf(state, facts).map((region) => {
      const pressed = region === brushOf(state, facts);
      return button(`region${region}`, `${region + 1}`, () => act({ type: "brush", region }), {
        pressed,
      });
    });
  }
  return digits.map((key) => ({ ...key, disabled: state.pen === "extraRegions" }));
}

/** @type {(session: Session, figures: Figure[]) => Figure[]} Region numbers take the sums' place. */
function figures({ state, facts }, all) {
  if (state.pen !== "regions") return all;
  const { size } = state.puzzle;
  const map = mapOf(state, facts);
  const numbers = range(map.length).map((cell) => ({
    ink: "label",
    text: String(map[cell] + 1),
    x: (cell % size) * 100 + 7,
    y: Math.floor(cell / size) * 100 + 27,
    size: Math.min(26, 8 + 2 * size),
  }));
  return [...all.filter(({ ink }) => ink !== "label"), ...numbers];
}

/**
 * Forms are built when first shown, so that a session can run with no DOM.
 * @type {<T>(build: (session: Session) => T) => (session: Session) => T}
 */
function once(build) {
  /** @type {ReturnType<typeof build> | undefined} */
  let built;
  return (session) => (built ??= build(session));
}

/** @type {(session: Session) => Face} */
export function mount(session) {
  const { text, act } = session;
  const [sum, brush, settings] = [once(sumField), once(brushField), once(settingsPanel)];

  /** @returns {Partial<Report> | undefined} */
  function toolControls() {
    const { state } = session;
    if (!TOOLS[state.pen] || session.readOnly) return undefined;
    if (state.pen === "regions") return { field: brush(session)(), actions: [] };
    const isCage = state.pen === "cages";
    const isReady = isCage
      ? cageAt(state, state.selection)
      : state.selection.length === state.puzzle.size;
    const actions = [
      button("add", text("element-add"), () => act({ type: "enter" }), {
        look: "primary last",
        disabled: !isReady,
      }),
      button("remove", text("element-remove"), () => act({ type: "delete" })),
    ];
    return { field: isCage ? sum(session)() : undefined, actions };
  }

  return {
    moves: setting,
    styles: STYLES,
    point: strokes(session),
    report: () => ({
      ...verdict(session, text("element-empty-set"), () => ({
        tone: "good",
        message: text("element-sound"),
      })),
      ...toolControls(),
    }),
    tools: () => tools(session),
    keys: (digits) => keys(session, digits),
    panel: () => (session.state.pen === "rules" ? settings(session) : undefined),
    figures: (all) => figures(session, all),
    drawing() {
      const { pen } = session.state;
      if (pen === "regions") return text("element-paint-help");
      return TOOLS[pen] && text("element-select-help");
    },
  };
}

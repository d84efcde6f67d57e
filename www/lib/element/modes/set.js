// Set: clues and rules are drawn under a live verdict.

import { Editor } from "../editor/editor.js";
import { STYLES as EDITOR_STYLES } from "../editor/styles.js";
import { strokes } from "../input/strokes.js";
import { range, widthOf } from "../state/puzzle.js";
import { setting, TOOLS } from "../state/setting.js";
import { cageAt } from "../tools/cages.js";
import { brushesOf, brushOf, mapOf } from "../tools/regions.js";
import { html, set, write } from "../view/dom.js";
import { choose, field, once, STYLES, settingsPanel } from "../view/settings.js";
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
  variants: "M6.5 14.5a3 3 0 1 0 .01 0M8.5 15.5L13 10h7M17 7l3 3-3 3",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v0M4.5 12v0M4.5 18v0",
  done: "M5 13l4.5 4.5L19 7",
};

/** @type {(session: Session, editor: Editor) => Button[]} */
function tools(session, editor) {
  const { text, act, state } = session;
  /** @type {(pen: "variants" | "list", label: string, pens: string[]) => Button} */
  const drawer = (pen, label, pens) => {
    const open = () => {
      editor.retry();
      act({ type: "pen", pen: state.pen === pen ? "clue" : pen });
    };
    return button(pen, label, open, { icon: ICONS[pen], pressed: pens.includes(state.pen) });
  };
  const { history, rules } = commonTools(session);
  const done = () => act({ type: "mode", mode: session.home });
  return [
    ...history,
    penButton(session, "clue", text("element-clue"), ICONS.clue),
    penButton(session, "cages", text("element-cages"), ICONS.cages),
    penButton(session, "regions", text("element-regions"), ICONS.regions),
    drawer("variants", text("element-variants"), ["variants", "variant", "extraRegions"]),
    drawer("list", text("element-list"), ["list"]),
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

/** @type {(session: Session, digits: Button[], editor: Editor) => Button[]} */
function keys({ state, facts, act }, digits, editor) {
  const characters = state.pen === "cages" ? "1234567890" : editor.characters();
  if (characters) {
    return [...characters].map((character) =>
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
  return digits.map((key) => ({ ...key, disabled: Boolean(TOOLS[state.pen]) }));
}

/** @type {(session: Session, figures: Figure[]) => Figure[]} Region numbers take the sums' place. */
function figures({ state, facts }, all) {
  if (state.pen !== "regions") return all;
  const [{ size }, width] = [state.puzzle, widthOf(state.puzzle)];
  const map = mapOf(state, facts);
  const numbers = range(map.length).map((cell) => ({
    ink: "label",
    text: String(map[cell] + 1),
    x: (cell % width) * 100 + 7,
    y: Math.floor(cell / width) * 100 + 27,
    size: Math.min(26, 8 + 2 * size),
  }));
  return [...all.filter(({ ink }) => ink !== "label"), ...numbers];
}

/** @type {(session: Session) => Face} */
export function mount(session) {
  const { text, act } = session;
  const [sum, brush, settings] = [once(sumField), once(brushField), once(settingsPanel)];
  const editor = new Editor(session);

  /** @returns {ReturnType<Editor["controls"]>} */
  function toolControls() {
    const { state } = session;
    const { pen, selection, puzzle } = state;
    if (pen === "extraRegions") return { before: [], isReady: selection.length === puzzle.size };
    if (pen !== "cages") return editor.controls();
    return { field: sum(session)(), before: [], isReady: Boolean(cageAt(state, selection)) };
  }

  /** @returns {Report} */
  function report() {
    const { state } = session;
    const sound = () => /** @type {Report} */ ({ tone: "good", message: text("element-sound") });
    const found = verdict(session, text("element-empty-set"), sound);
    if (session.readOnly) return found;
    if (state.pen === "regions") return { ...found, field: brush(session)(), actions: [] };
    const said = { ...found, ...editor.remarks() };
    const controls = toolControls();
    const offered = found.actions ?? [];
    const isIdle = !state.selection.length;
    if (!controls || (isIdle && offered[0]?.name === "repair")) return said;
    const { field, before, isReady } = controls;
    const finish = () => act({ type: state.pen === "variant" ? "finish" : "enter" });
    const add = button("add", text("element-add"), finish, {
      look: "primary last",
      disabled: !isReady,
    });
    // While Add has nothing to add, its place serves a long search.
    const halt = !isReady && offered.find(({ name }) => name === "stop" || name === "retry");
    const remove = button("remove", text("element-remove"), () => act({ type: "delete" }));
    return { ...said, field, actions: [...before, halt || add, remove] };
  }

  return {
    moves: (state, action, facts, gesture) =>
      setting(state, action, { ...facts, variant: editor.variant }, gesture),
    styles: STYLES + EDITOR_STYLES,
    point: strokes(session, () => editor.variant?.form),
    follow: () => editor.follow(),
    report,
    tools: () => tools(session, editor),
    keys: (digits) => keys(session, digits, editor),
    panel: () => (session.state.pen === "rules" ? settings(session) : editor.panel()),
    figures: (all) => figures(session, all),
    drawsOutside: () => ["side", "diagonal"].includes(editor.variant?.form ?? ""),
    drawing() {
      const { pen } = session.state;
      if (pen === "regions") return text("element-paint-help");
      return pen === "variant" ? editor.instruction() : TOOLS[pen] && text("element-select-help");
    },
  };
}

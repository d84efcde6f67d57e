// The board: an ARIA grid of inputs between two drawings, with its labels and caption.

import { onDemand } from "../../wasm/runtime.js";
import { drawFigure, liesUnder, sketch } from "../shapes/figures.js";
import { marksOn } from "../shapes/marks.js";
import { isCell, placeOf, range, same, symbolsOf, widthOf } from "../state/puzzle.js";
import { cursorOf } from "../state/state.js";
import { adopt, html, set, svg, write } from "./dom.js";
import { picture, sceneOf } from "./picture.js";

/** @import { Phrase, Puzzle } from "../../types.js" */
/** @import { CellPicture } from "../modes/face.js" */
/** @import { Session } from "../session.js" */

const LONGEST_TITLE = 200;
/** For clues outside the grid, in cells. */
const MARGIN = 0.75;
/** A board larger than 12×12 is redrawn over several frames, so that no task is long. */
const CELLS_A_FRAME = 100;
const UNSPOKEN = { "aria-hidden": "true" };

/**
 * Parts of the view that few puzzles need, and when they do.
 * @type {[(puzzle: Puzzle) => unknown, () => Promise<typeof import("./lens.js")>][]}
 */
const ANNEXES = [
  [(it) => it.grids, () => import("./lens.js")],
  [(it) => it.prose ?? it.drawings ?? it.rules, () => import("./prose.js")],
];

export class Board {
  /** @type {HTMLInputElement[]} */
  inputs = [];
  grid = html("div", { role: "grid", "aria-describedby": "caption" });
  #under = svg("svg", UNSPOKEN);
  #rules = svg("g");
  #marks = svg("g");
  #step = svg("g");
  #over = svg("svg", UNSPOKEN, this.#rules, this.#marks, this.#step);
  #labels = ["rows", "columns"].map((name) => html("div", { class: name, ...UNSPOKEN }));
  #frame = html(
    "div",
    { class: "board", part: "board" },
    this.#under,
    this.grid,
    this.#over,
    ...this.#labels,
  );
  #caption = html("p", { id: "caption", part: "caption" });
  #clock = html("span", { role: "timer", part: "timer" });
  node = html(
    "div",
    { class: "sheet" },
    this.#frame,
    html("div", { class: "foot" }, this.#caption, this.#clock),
  );
  /** @type {WeakMap<Element, unknown>} What each part was last drawn from. */
  #drawn = new WeakMap();
  /** The cells that have asked to be redrawn in this frame. */
  #asked = 0;
  /** @type {typeof import("../shapes/step.js") | undefined} */
  #stepShapes;
  /** @type {(((session: Session) => void) | null)[]} What renders each annex; null while it loads. */
  #annexes = [];

  /** @param {Session} session */
  render(session) {
    const { state, text, face, wording, locked } = session;
    const { puzzle } = state;
    const cursor = cursorOf(state);
    const focused = this.grid.matches(":focus-within");
    if (this.#hasChanged(this.grid, [puzzle.size, puzzle.grids])) this.#build(puzzle);
    const survey = session.surveyor.toDraw(puzzle);
    const drawing = locked ? undefined : face?.drawing?.();
    const cornered = Boolean(survey?.cornerLabels || (drawing && state.pen === "regions"));
    set(this.grid, {
      "aria-label": text("element-board"),
      "aria-description": drawing && text("element-draw"),
      "aria-readonly": locked && "true",
    });
    this.grid.classList.toggle("drawing", Boolean(drawing));
    const isOutside = this.#frame.classList.toggle(
      "outside",
      !!(drawing && face?.drawsOutside?.()),
    );
    this.#frame.style.setProperty("--margin", String(isOutside || survey?.margin ? MARGIN : 0));

    const cells = picture(session);
    const alphabet = symbolsOf(puzzle);
    const marks = marksOn(puzzle, cornered);
    const markLayers = [...this.#marks.children];
    const layout = `${alphabet}${cornered}`;
    // On a touch screen the keypad serves, and the system's keyboard would cover the board.
    const keys = /^\d+$/.test(alphabet.join("")) ? "numeric" : "text";
    const inputmode = matchMedia("(pointer: coarse)").matches ? "none" : keys;
    const stateNames = namesOfStates(session);
    // A scene may be printed at once.
    const isPaced = cells.length > 144 && !session.scene;
    cells.forEach((cell, index) => {
      const input = this.inputs[index];
      const value = alphabet[cell.digit - 1] ?? "";
      const current = index === cursor;
      if (input.value !== value) input.value = value;
      const { states, light } = cell;
      const look = [...states, light, current && !locked ? "cursor" : ""].join(" ");
      set(input, { class: look, tabindex: current ? 0 : -1 });
      const notes = survey?.notes[index] ?? [];
      const lit = cell.marks.filter((digit) => digit === cell.litMark);
      const from = [
        states,
        cell.marks,
        cell.possible,
        lit,
        locked,
        inputmode,
        layout,
        notes,
        wording.edition,
      ];
      if (same(this.#drawn.get(input), from)) return;
      if (isPaced && !current && !this.#mayRedraw(session)) return;
      this.#drawn.set(input, from);
      set(input, {
        part: ["cell", ...states].join(" "),
        "aria-label": nameOf(session, index, cell, notes, stateNames),
        "aria-invalid": states.some((is) => is === "wrong" || is === "clash") && "true",
        readonly: locked,
        inputmode,
      });
      const plain = cell.marks.filter((digit) => digit !== cell.litMark);
      this.#draw(markLayers[index], [plain, lit, layout], () => [
        ...(plain.length ? [marks.write(index, plain)] : []),
        ...(lit.length ? [marks.write(index, lit, "mark lit")] : []),
      ]);
    });
    if (focused && !this.inputs[cursor].matches(":focus")) this.inputs[cursor].focus();
    const { row, column } = placeOf(puzzle, cursor);
    [row, column].forEach((number, way) => {
      for (const [index, label] of [...this.#labels[way].children].entries()) {
        label.classList.toggle("here", !locked && index + 1 === number);
      }
    });

    const all = survey?.figures ?? sketch(puzzle);
    const figures = (drawing && face?.figures?.(all)) || all;
    const step = sceneOf(session)?.step;
    this.#draw(this.#under, figures, () => figures.filter(liesUnder).map(drawFigure));
    this.#draw(this.#rules, figures, () => figures.filter((it) => !liesUnder(it)).map(drawFigure));
    this.#draw(this.#step, [layout, step, !this.#stepShapes], () => {
      if (step && !this.#stepShapes) this.#loadStepShapes(session);
      return (step && this.#stepShapes?.drawStep(step, marks)) ?? [];
    });
    const names = [
      puzzle.title?.slice(0, LONGEST_TITLE),
      ...(survey?.rules ?? []).map(wording.rule),
    ];
    write(this.#caption, drawing ?? names.filter(Boolean).join(" · "));
    const time = face?.clock?.() ?? "";
    write(set(this.#clock, { hidden: !time, "aria-label": text("element-time") }), time);
    ANNEXES.forEach(async ([isNeeded, load], at) => {
      if (this.#annexes[at] !== undefined || !isNeeded(puzzle)) return this.#annexes[at]?.(session);
      this.#annexes[at] = null;
      try {
        const [{ mount }] = await Promise.all([onDemand(load), wording.need("element-annex")]);
        this.#annexes[at] = mount(this.node, this.grid);
        session.update();
      } catch {
        // The next change tries again.
        delete this.#annexes[at];
      }
    });
  }

  /** @param {Session} session Should they fail to come, the step has its words and lit cells. */
  async #loadStepShapes(session) {
    this.#stepShapes = await onDemand(() => import("../shapes/step.js")).catch(() => undefined);
    adopt(this.node, this.#stepShapes?.STYLES);
    session.update();
  }

  /** @param {Session} session */
  #mayRedraw(session) {
    if (!this.#asked) {
      const goOn = () => {
        if (this.#asked > CELLS_A_FRAME) session.update();
        this.#asked = 0;
      };
      requestAnimationFrame(() => setTimeout(goOn));
    }
    return ++this.#asked <= CELLS_A_FRAME;
  }

  /** @type {(node: Element, from: unknown) => boolean} */
  #hasChanged(node, from) {
    const old = this.#drawn.get(node);
    this.#drawn.set(node, from);
    return !same(old, from);
  }

  /** @type {(layer: Element, from: unknown, draw: () => Element[]) => void} */
  #draw(layer, from, draw) {
    if (this.#hasChanged(layer, from)) layer.replaceChildren(...draw());
  }

  /** @param {Puzzle} puzzle */
  #build(puzzle) {
    const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
    const width = widthOf(puzzle);
    const height = puzzle.givens.length / width;
    this.inputs = range(width * height).map((cell) =>
      html("input", { ...plain, hidden: !isCell(puzzle, cell) }),
    );
    const cells = this.inputs.map((input) => html("div", { role: "gridcell" }, input));
    const rows = range(height).map(() => html("div", { role: "row" }, ...cells.splice(0, width)));
    this.grid.replaceChildren(...rows);
    this.#marks.replaceChildren(...this.inputs.map(() => svg("g")));
    [height, width].forEach((count, way) => {
      const numbers = range(count, 1).map((number) => html("span", {}, String(number)));
      this.#labels[way].replaceChildren(...numbers);
    });
    for (const layer of [this.#under, this.#over])
      set(layer, { viewBox: `0 0 ${width}00 ${height}00` });
    this.#frame.style.setProperty("--size", String(Math.max(width, height)));
    this.#frame.classList.toggle("large", Math.max(width, height) > 9);
  }
}

/** @type {(session: Session) => Record<CellPicture["states"][0], string>} */
const namesOfStates = ({ text }) => ({
  given: text("element-given"),
  entry: text("element-entry"),
  solved: text("element-solved"),
  wrong: text("element-wrong"),
  clash: text("element-clash"),
  suspect: text("element-suspect"),
  differs: text("element-differs"),
  chosen: text("element-chosen"),
});

/**
 * @param {Session} session
 * @param {number} cell
 * @param {CellPicture} picture
 * @param {Phrase[]} notes
 * @param {ReturnType<typeof namesOfStates>} stateNames
 */
function nameOf(
  { text, wording, state: { puzzle } },
  cell,
  { states, marks, possible },
  notes,
  stateNames,
) {
  const symbols = marks.length ? symbolsOf(puzzle) : [];
  const digits = marks.map((digit) => symbols[digit - 1]).join(" ");
  const parts = [
    text("element-cell", placeOf(puzzle, cell)),
    ...states.map((state) => stateNames[state]),
    digits && (possible ? text("element-possible", { digits }) : text("element-marks", { digits })),
    ...notes.map(wording.rule),
  ];
  return parts.filter(Boolean).join(text("element-comma"));
}

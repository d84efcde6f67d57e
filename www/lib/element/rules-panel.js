// Chooses the size and the rules, and hands the board to a drawing tool.

import { button, html } from "./dom.js";
import { boxShapes } from "./geometry.js";
import { field, show } from "./panel.js";
import { range, same } from "./puzzle.js";
import { alphabets, DECIMAL, resized, withBoxes, withRules, withSymbols } from "./rule-edits.js";
import { TOOLS } from "./rule-tools.js";

/** @import { Puzzle, Rules } from "../types.js" */
/** @import { Model } from "./model.js" */
/** @import { Panel } from "./panel.js" */

/** @typedef {{ node: HTMLElement, render: (puzzle: Puzzle) => void }} Setting */

/**
 * @param {Model} model
 * @param {string} label
 * @param {(puzzle: Puzzle) => { value: string, options: string[][] }} state Options are value, label.
 * @param {(puzzle: Puzzle, value: string) => Puzzle} edit
 * @returns {Setting}
 */
function choice(model, label, state, edit) {
  const select = html("select");
  select.onchange = () => model.edit(edit(model.puzzle, select.value));
  /** @type {string[][]} */
  let listed = [];
  return {
    node: field(label, select),
    render(puzzle) {
      const { value, options } = state(puzzle);
      if (!same(options, listed)) {
        select.replaceChildren(...options.map(([value, name]) => html("option", { value }, name)));
      }
      listed = options;
      select.value = value;
    },
  };
}

/** @type {(model: Model, rule: "antiKnight" | "antiKing") => Setting} */
function toggle(model, rule) {
  const box = html("input", { type: "checkbox" });
  box.onchange = () => model.edit(withRules(model.puzzle, { [rule]: box.checked }));
  return {
    node: html("label", {}, box, model.text(`${rule}Rule`)),
    render(puzzle) {
      box.checked = puzzle.rules?.[rule] ?? false;
    },
  };
}

/** @type {(model: Model) => Setting[]} */
function settings(model) {
  const { text } = model;
  const sizes = range(22, 4).map((size) => [`${size}`, `${size}×${size}`]);
  const ways = /** @type {const} */ (["both", "down", "up"]).map((way) => [way, text(way)]);
  /** @param {Puzzle} puzzle */
  const boxes = ({ size, rules }) => {
    const shapes = boxShapes(size).map((shape) => shape.join("×"));
    return {
      value: rules?.regions ? "jigsaw" : (rules?.box?.join("×") ?? shapes[0]),
      options: [...shapes.map((shape) => [shape, shape]), ["jigsaw", text("jigsaw")]],
    };
  };
  /** @param {Puzzle} puzzle */
  const symbols = (puzzle) => ({
    value: puzzle.decimal ? DECIMAL : (puzzle.symbols ?? alphabets(puzzle)[0]),
    options: [
      ...alphabets(puzzle).map((all) => [all, `${[...all][0]}–${[...all].pop()}`]),
      ...(puzzle.size > 9 ? [[DECIMAL, `1–${puzzle.size}`]] : []),
    ],
  });
  return [
    choice(
      model,
      text("size"),
      ({ size }) => ({ value: `${size}`, options: sizes }),
      (puzzle, size) => resized(puzzle, Number(size)),
    ),
    choice(model, text("boxes"), boxes, withBoxes),
    choice(model, text("symbols"), symbols, withSymbols),
    choice(
      model,
      text("diagonalsRule"),
      ({ rules }) => ({
        value: rules?.diagonals ?? "",
        options: [["", text("noDiagonals")], ...ways],
      }),
      (puzzle, way) => withRules(puzzle, { diagonals: /** @type {Rules["diagonals"]} */ (way) }),
    ),
    toggle(model, "antiKnight"),
    toggle(model, "antiKing"),
  ];
}

/** @param {Panel} panel */
export function openRules(panel) {
  const { model } = panel;
  const { text } = model;
  const all = settings(model);
  const kinds = /** @type {(keyof TOOLS)[]} */ (Object.keys(TOOLS));
  const starters = kinds.map((kind) => button({}, () => openTool(panel, kind), text(kind)));
  const done = button({ class: "primary" }, () => panel.close?.(), text("done"));
  const content = [
    html("div", { class: "fields" }, ...all.map((setting) => setting.node)),
    html("p", {}, text("draw")),
    html("div", { class: "actions" }, ...starters, done),
  ];
  const render = () => {
    for (const setting of all) setting.render(model.puzzle);
  };
  model.errand();
  show(panel, content, { render });
  render();
  panel.node.querySelector("select")?.focus();
}

/** @type {(panel: Panel, kind: keyof TOOLS) => void} */
function openTool(panel, kind) {
  const { model, board } = panel;
  const { size } = model.puzzle;
  const tool = TOOLS[kind](model);
  const content = [
    html("p", {}, html("strong", {}, `${model.text(kind)}. `), tool.help),
    html("div", { class: "actions" }, ...tool.controls),
    html(
      "div",
      { class: "actions" },
      button({}, model.undo, model.text("undo")),
      button({}, () => openRules(panel), model.text("rules")),
      button({}, () => panel.close?.(), model.text("done")),
    ),
  ];
  show(panel, content, {
    // An undo may bring back another size, for which the tool was not made.
    render: () => (model.puzzle.size === size ? tool.render?.() : openRules(panel)),
    closed() {
      board.grid.classList.remove("drawing");
      model.update({ tool: undefined });
    },
  });
  board.grid.classList.add("drawing");
  model.update({ tool });
  board.inputs[model.cursor].focus();
}

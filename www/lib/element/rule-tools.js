// The tools that draw cages and regions. Each is input for the board and a row of controls.

import { button, html, write } from "./dom.js";
import { regionsOf } from "./geometry.js";
import { field } from "./panel.js";
import { ALPHABET, range } from "./puzzle.js";
import { painted, withCage, withExtraRegion, withoutExtraRegions } from "./rule-edits.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Model, Tool } from "./model.js" */

/** @typedef {Tool & { help: string, controls: Node[], render?: () => void }} DrawingTool */

/**
 * Selects cells, then adds or removes a group of them.
 * @param {Model} model
 * @param {(cells: number[]) => Puzzle | undefined} added Nothing, while a detail is missing.
 * @param {(cells: number[]) => Puzzle} removed
 * @returns {DrawingTool}
 */
function selector(model, added, removed) {
  /** @type {Set<number>} */
  const chosen = new Set();
  /** @param {(cells: number[]) => Puzzle | undefined} edit */
  const commit = (edit) => {
    const puzzle = edit(chosen.size ? [...chosen].sort((a, b) => a - b) : [model.cursor]);
    if (!puzzle) return;
    chosen.clear();
    model.edit(puzzle);
    model.update({});
  };
  /** @type {Tool["touch"]} */
  const touch = (cell, dragged) => {
    if (dragged || !chosen.delete(cell)) chosen.add(cell);
    model.update({});
  };
  return {
    chosen,
    touch,
    numbersRegions: false,
    type(key) {
      if (key === " ") touch(model.cursor, false);
      if (key === "Enter") commit(added);
      if (key === "Delete") commit(removed);
    },
    help: model.text("selectHelp"),
    controls: [
      button({ class: "primary" }, () => commit(added), model.text("add")),
      button({}, () => commit(removed), model.text("remove")),
    ],
  };
}

/** @type {(model: Model) => DrawingTool} */
function cages(model) {
  const sum = html("input", { type: "number", inputmode: "numeric", min: 1, required: true });
  sum.max = String((model.puzzle.size * (model.puzzle.size + 1)) / 2);
  /** @param {number[]} cells */
  const added = (cells) => {
    if (!sum.reportValidity()) return undefined;
    const total = sum.valueAsNumber;
    sum.value = "";
    return withCage(model.puzzle, cells, total);
  };
  const tool = selector(model, added, (cells) => withCage(model.puzzle, cells));
  sum.onkeydown = ({ key }) => {
    if (key === "Enter") tool.type(key);
  };
  return {
    ...tool,
    type(key) {
      if (/^\d$/.test(key)) sum.value += key;
      else if (key === "Backspace") sum.value = sum.value.slice(0, -1);
      else tool.type(key);
    },
    controls: [field(model.text("sum"), sum), ...tool.controls],
  };
}

/** @type {(model: Model) => DrawingTool} */
const extraRegions = (model) =>
  selector(
    model,
    (cells) => withExtraRegion(model.puzzle, cells),
    (cells) => withoutExtraRegions(model.puzzle, cells),
  );

/** @type {(model: Model) => DrawingTool} */
function regions(model) {
  const { size } = model.puzzle;
  // A puzzle from elsewhere may number its regions in any way.
  const numbers = [...new Set([...regionsOf(model.puzzle), ...range(size)])].slice(0, size);
  numbers.sort((a, b) => a - b);
  const brush = html("select", {}, ...numbers.map((value) => html("option", { value })));
  /** @param {number} cell */
  const touch = (cell) => model.edit(painted(model.puzzle, cell, Number(brush.value)));
  return {
    chosen: new Set(),
    touch,
    numbersRegions: true,
    type(key) {
      const typed = key.length === 1 ? ALPHABET.indexOf(key.toUpperCase()) : -1;
      if (numbers.includes(typed)) brush.value = String(typed);
      else if (key !== " ") return;
      touch(model.cursor);
      if (key !== " ") model.moveTo(model.cursor + 1);
    },
    help: model.text("paintHelp"),
    controls: [field(model.text("brush"), brush)],
    render() {
      const map = regionsOf(model.puzzle);
      numbers.forEach((region, index) => {
        const count = map.filter((other) => other === region).length;
        write(brush.options[index], model.text("brushOption", { number: region + 1, count, size }));
      });
    },
  };
}

export const TOOLS = { cages, regions, extraRegions };

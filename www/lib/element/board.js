// The board: an ARIA grid of inputs under a drawing.

import { html, set, svg, write } from "./dom.js";
import { drawMarks, drawRules } from "./drawing.js";
import { CELL } from "./geometry.js";
import { picture, sceneOf } from "./picture.js";
import { placeOf, range, same, symbolsOf } from "./puzzle.js";

/** @import { Model } from "./model.js" */
/** @import { CellPicture } from "./picture.js" */

export class Board {
  /** @type {HTMLInputElement[]} */
  inputs = [];
  grid = html("div", { role: "grid", "aria-describedby": "caption" });
  #rules = svg("g");
  #marks = svg("g");
  #drawing = svg("svg", { "aria-hidden": "true" }, this.#rules, this.#marks);
  #frame = html("div", { class: "board", part: "board" }, this.#drawing, this.grid);
  #caption = html("p", { id: "caption", part: "caption" });
  node = html("div", { class: "sheet" }, this.#frame, this.#caption);
  /** @type {WeakMap<Element, unknown>} What each layer was last drawn from. */
  #drawn = new WeakMap();

  /** @param {Model} model */
  render(model) {
    const { puzzle, text, cursor, tool } = model;
    const { size, rules } = puzzle;
    const focused = this.grid.matches(":focus-within");
    if (this.inputs.length !== size * size) this.#build(size);
    set(this.grid, { "aria-label": text("board"), "aria-readonly": model.locked && "true" });

    this.#frame.classList.toggle("caged", Boolean(rules?.cages));
    const cells = picture(model);
    const alphabet = symbolsOf(puzzle);
    // On a touch screen the keypad serves, and the system's keyboard would cover the board.
    const keys = /^\d+$/.test(alphabet.join("")) ? "numeric" : "text";
    const inputmode = matchMedia("(pointer: coarse)").matches ? "none" : keys;
    cells.forEach((cell, index) => {
      const input = this.inputs[index];
      const value = alphabet[cell.digit - 1] ?? "";
      const current = index === cursor;
      if (input.value !== value) input.value = value;
      set(input, {
        part: ["cell", ...cell.states].join(" "),
        class: [...cell.states, cell.light, current && !model.locked ? "cursor" : ""].join(" "),
        "aria-label": nameOf(model, index, cell),
        "aria-invalid": cell.states.some((is) => is === "wrong" || is === "clash") && "true",
        tabindex: current ? 0 : -1,
        readonly: model.locked,
        inputmode,
      });
    });
    if (focused) this.inputs[cursor].focus();

    const numbered = tool?.numbersRegions ?? false;
    const marks = cells.map((cell) => cell.marks);
    const step = sceneOf(model)?.step;
    this.#draw(this.#rules, [size, rules, numbered], () => drawRules(puzzle, numbered));
    this.#draw(this.#marks, [rules, alphabet, marks, step], () => drawMarks(puzzle, marks, step));
    const knight = rules?.antiKnight && text("antiKnightRule");
    const king = rules?.antiKing && text("antiKingRule");
    const diagonals = rules?.diagonals && text("diagonalsRule");
    write(this.#caption, [puzzle.title, diagonals, knight, king].filter(Boolean).join(" · "));
  }

  /** @type {(layer: Element, from: unknown, draw: () => Element[]) => void} */
  #draw(layer, from, draw) {
    if (!same(this.#drawn.get(layer), from)) layer.replaceChildren(...draw());
    this.#drawn.set(layer, from);
  }

  /** @param {number} size */
  #build(size) {
    const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
    this.inputs = range(size * size).map(() => html("input", plain));
    const cells = this.inputs.map((input) => html("div", { role: "gridcell" }, input));
    const rows = range(size).map(() => html("div", { role: "row" }, ...cells.splice(0, size)));
    this.grid.replaceChildren(...rows);
    set(this.#drawing, { viewBox: `0 0 ${size * CELL} ${size * CELL}` });
    this.#frame.style.setProperty("--size", String(size));
  }
}

/** @type {(model: Model, cell: number, picture: CellPicture) => string} */
function nameOf({ text, puzzle }, cell, { states, marks, possible }) {
  const { rules } = puzzle;
  const cage = rules?.cages?.find(({ cells }) => cells.includes(cell));
  const extra = rules?.extraRegions?.findIndex((cells) => cells.includes(cell)) ?? -1;
  const digits = marks.map((digit) => symbolsOf(puzzle)[digit - 1]).join(" ");
  const parts = [
    text("cell", placeOf(puzzle, cell)),
    ...states.map((state) => text(state)),
    digits && text(possible ? "possible" : "marks", { digits }),
    cage && text("cage", { sum: cage.sum, count: cage.cells.length }),
    rules?.regions && text("region", { number: rules.regions[cell] + 1 }),
    extra >= 0 && text("extraRegion", { number: extra + 1 }),
  ];
  return parts.filter(Boolean).join(", ");
}

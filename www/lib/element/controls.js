// All that stands beside the board: the verdict and its buttons, the keypad and the tools.

import { button, html, set, svg, write } from "./dom.js";
import { blank, cleared, isEmpty, same, symbolsOf } from "./puzzle.js";
import { report } from "./report.js";

/** @import { Model } from "./model.js" */
/** @import { Action } from "./report.js" */

const ICONS = {
  good: "M7.5 12.5l3 3 6-7",
  open: "M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v0",
  bad: "M12 7v6M12 17v0",
  plain: "M12 11v6M12 7v0",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  rules: "M4 4h16v16H4zM4 12h8V4M12 12v3h8",
  hint: "M10 21h4M9 17v-2.5a6 6 0 1 1 6 0V17z",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  skip: "M5 12h14M13 6l6 6-6 6",
};

/** @type {(d: string) => Element} */
const icon = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

export class Controls {
  #model;
  #badge = icon("");
  #headline = html("strong");
  #detail = html("span");
  #note = html("span", { class: "note" });
  #status = html("span", { role: "status", part: "status" }, this.#headline, this.#detail);
  #buttons = html("span");
  #report = html(
    "div",
    { class: "report" },
    html("p", {}, this.#badge, this.#status, this.#note),
    html("div", { class: "actions" }, this.#buttons, html("slot", { name: "actions" })),
  );
  #pens = html("div", { class: "pens", role: "group" });
  #keypad = html("div", { class: "keypad", part: "keypad", role: "group" });
  #tools = html("div", { class: "tools", part: "tools" });
  #pad = html("div", { class: "pad" }, this.#pens, this.#keypad, this.#tools);
  panel = html("div", { class: "panel", part: "panel" });
  node = html("div", { class: "side" }, this.#report, this.panel, this.#pad);
  /** @type {Action[]} */
  #actions = [];
  /** @type {unknown[]} What the keypad and the tools were built from. */
  #built = [];
  #commands;

  /**
   * @param {Model} model
   * @param {Record<"paste" | "rules" | "hint", () => Promise<unknown>>} features
   */
  constructor(model, features) {
    this.#model = model;
    const clear = () => {
      model.edit(cleared(model.puzzle));
      model.moveTo(0);
    };
    this.#commands = { undo: model.undo, redo: model.redo, clear, ...features };
    this.node.append(html("slot", { name: "panel" }));
    // A press leaves the focus on the board, so that typing goes on.
    this.#pad.onmousedown = (event) => event.preventDefault();
  }

  /** @type {(run: () => unknown) => Promise<void>} A feature's download may fail. */
  async #attempt(run) {
    try {
      await run();
    } catch (error) {
      this.#model.fail(error);
    }
  }

  render() {
    const model = this.#model;
    const { message, tone, note = "", actions = [] } = report(model);
    const headline = message.match(/^.*?[.!?](?= )|^.*?。/)?.[0] ?? message;
    set(this.#report, { "data-tone": message && tone });
    set(this.#badge.children[0], { d: ICONS[tone] });
    write(this.#headline, headline);
    write(this.#detail, message.slice(headline.length));
    write(this.#note, note);
    this.#renderActions(actions);
    const hasPanel = this.panel.hasChildNodes();
    set(this.node, { "data-aside": !!model.aside?.actions, "data-panel": hasPanel });
    this.#report.hidden = model.scene !== null;
    this.#pad.hidden = model.locked || hasPanel;
    this.#renderPad();
  }

  /** @param {Action[]} actions Buttons are reused, so that the focus stays from stage to stage. */
  #renderActions(actions) {
    this.#actions = actions;
    const nodes = this.#buttons.children;
    while (nodes.length > actions.length) nodes[actions.length].remove();
    actions.forEach(({ label, primary, disabled, pressed }, index) => {
      if (!nodes[index])
        this.#buttons.append(button({}, () => this.#attempt(this.#actions[index].run)));
      write(nodes[index], label);
      set(nodes[index], {
        class: primary && "primary",
        "aria-disabled": disabled && "true",
        "aria-pressed": pressed?.toString(),
      });
    });
  }

  #renderPad() {
    const model = this.#model;
    const { puzzle } = model;
    const from = [model.texts, symbolsOf(puzzle).join("")];
    if (from.some((part, index) => part !== this.#built[index])) this.#buildPad();
    this.#built = from;
    this.#pens.hidden = !model.hideSolution;
    for (const node of this.#pens.querySelectorAll("button")) {
      set(node, { "aria-pressed": String(node.name === model.pen) });
    }
    /** @type {Record<string, boolean>} */
    const idle = {
      undo: !model.past.length,
      redo: !model.future.length,
      clear: same(puzzle, blank(9)),
      hint: isEmpty(puzzle),
    };
    for (const node of this.#tools.querySelectorAll("button")) {
      set(node, { "aria-disabled": idle[node.name] && "true" });
    }
  }

  #buildPad() {
    const model = this.#model;
    const { text } = model;
    const pens = /** @type {const} */ (["clue", "answer", "notes"]).map((pen) =>
      button({ name: pen }, () => model.update({ pen }), text(pen)),
    );
    set(this.#pens, { "aria-label": text("pens") }).replaceChildren(...pens);

    // With a keyboard at hand the keypad is of no use, so Tab passes it by.
    const key = { part: "button key", tabindex: -1 };
    const keys = symbolsOf(model.puzzle).map((symbol, index) =>
      button(key, () => model.type(index + 1), symbol),
    );
    /** @type {(name: "skip" | "erase", run: () => void) => HTMLButtonElement} */
    const extra = (name, run) =>
      button({ ...key, name, "aria-label": text(name), title: text(name) }, run, icon(ICONS[name]));
    keys.push(
      extra("skip", () => model.type(0)),
      extra("erase", () => model.backspace()),
    );
    // Under the board the digits take two or three rows; beside it, a square.
    const { size } = model.puzzle;
    const rows = size > 16 ? 3 : 2;
    const columns = Math.ceil((size + 2) / rows);
    const side = Math.ceil(size ** 0.5);
    const layout = { columns, skip: columns * rows - size - 1, side, rows: Math.ceil(size / side) };
    for (const [name, count] of Object.entries(layout)) {
      this.#keypad.style.setProperty(`--${name}`, String(count));
    }
    set(this.#keypad, { "aria-label": text("keypad") }).replaceChildren(...keys);

    const names = /** @type {const} */ (["undo", "redo", "clear", "paste", "rules", "hint"]);
    const tools = names.map((name) =>
      button({ name }, () => this.#attempt(this.#commands[name]), icon(ICONS[name]), text(name)),
    );
    this.#tools.replaceChildren(...tools);
  }
}

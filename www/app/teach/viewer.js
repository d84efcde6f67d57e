// One step on a board, with its words and a legend. A long chain comes a link at a time.

import { framesOf } from "../../lib/element/shapes/frames.js";
import { furnish } from "../furnish.js";
import { enable, make } from "../page.js";
import { say } from "../words.js";
import styles from "./viewer.css";

/** @import { SudokuSolver } from "../../lib/element.js" */
/** @import { Step } from "../../lib/types.js" */

furnish("", styles);

const MEANINGS = {
  placed: "page-legend-placed",
  out: "page-legend-out",
  base: "page-legend-base",
  fin: "page-legend-fin",
  on: "page-legend-on",
  off: "page-legend-off",
  group: "page-legend-group",
  strong: "page-legend-strong",
  weak: "page-legend-weak",
};

/** @param {Step} step */
function legendOf({ placements, eliminations, candidates, groups, links }) {
  // A digit that is placed covers its own token.
  const seen = candidates.filter(({ cell }) => placements.every((it) => it.cell !== cell));
  const drawn = [
    placements.length && "placed",
    eliminations.length && "out",
    groups && "group",
    ...seen.map(({ role }) => role),
    ...links.map(({ strong }) => (strong ? "strong" : "weak")),
  ];
  return Object.entries(MEANINGS)
    .filter(([kind]) => drawn.includes(kind))
    .map(([kind, id]) => make("li", { className: `key-${kind}` }, say(id)));
}

export class Viewer {
  #board;
  #name = make("strong", {});
  #text = make("span", {});
  #place = make("span", {});
  #back = make("button", { type: "button" }, "‹");
  #on = make("button", { type: "button" }, "›");
  #end = make("button", { type: "button" });
  #links = make("div", { className: "row links" }, this.#back, this.#place, this.#on, this.#end);
  #legend = make("ul", { className: "legend" });
  node = make(
    "div",
    { className: "viewer" },
    this.#links,
    make("p", {}, this.#name, " ", this.#text),
    this.#legend,
  );

  /** @param {SudokuSolver} board */
  constructor(board) {
    this.#board = board;
    this.#name.parentElement?.setAttribute("aria-live", "polite");
  }

  /** @type {(name: string, text?: string) => void} Words alone. */
  tell(name, text = "") {
    this.#name.textContent = name;
    this.#text.textContent = text;
    this.#links.hidden = this.#legend.hidden = true;
  }

  /**
   * @param {Step} step
   * @param {string} name
   * @param {string} [digits] The grid so far.
   */
  show(step, name, digits, frame = 0) {
    const frames = framesOf(step);
    const marks = step.needsMarks ? step.marks : undefined;
    this.#board.scene = { digits, marks, step: frames ? { ...step, cells: [], frame } : step };
    this.tell(name, frames ? frames[frame].text : step.text);
    this.#legend.replaceChildren(...legendOf(step));
    this.#legend.setAttribute("aria-label", say("page-legend"));
    this.#legend.hidden = false;
    if (!frames) return;

    const last = frames.length - 1;
    this.#links.hidden = false;
    this.#place.textContent = say("page-link", { number: frame + 1, count: frames.length });
    this.#back.setAttribute("aria-label", say("page-link-previous"));
    this.#on.setAttribute("aria-label", say("page-link-next"));
    this.#end.textContent = say("page-link-last");
    /** @type {[HTMLElement, number][]} */
    const moves = [
      [this.#back, Math.max(frame - 1, 0)],
      [this.#on, Math.min(frame + 1, last)],
      [this.#end, last],
    ];
    for (const [button, to] of moves) {
      button.onclick = () => this.show(step, name, digits, to);
      enable(button, to !== frame);
    }
  }
}

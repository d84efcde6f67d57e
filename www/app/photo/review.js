// The straightened picture beside the board, where doubtful cells are confirmed or corrected.

import { recordOf, tab } from "../keeping.js";
import { attempt, boardChanged, make, onBoard, solver } from "../page.js";
import { close, enter } from "../panels.js";
import { onLanguage, say } from "../words.js";
import { contentOf, MARKS, nameOf, symbolOf, withContent } from "./cells.js";
import { showSolution } from "./overlay.js";

/**
 * @import { Scan } from "../../lib/photo.js"
 * @import { Content } from "./cells.js"
 */

/** @type {(label: string, action: () => unknown, className?: string) => HTMLButtonElement} */
function button(label, action, className = "") {
  const node = make("button", { type: "button", className }, label);
  node.onclick = () => attempt(action);
  return node;
}

/** @type {(label: string, options: [value: string, text: string][]) => HTMLSelectElement} */
function chooser(label, options) {
  const select = document.createElement("select");
  for (const [value, text] of options) select.add(new Option(text, value));
  select.setAttribute("aria-label", label);
  return select;
}

class Review {
  panel = make("section", { slot: "panel", className: "panel photo-panel" });
  #picture = document.createElement("canvas");
  #zoom = make("canvas", { width: 96, height: 96, className: "photo-zoom" });
  #marks = make("div", { className: "photo-marks" });
  #note = make("p", { className: "soft" });
  #cells = document.createElement("select");
  #contents = document.createElement("select");
  /** The library's entry that was read from it. */
  #entry = tab.id;
  #doubts;
  #chosen;

  /**
   * @param {Blob} file
   * @param {Scan} scan
   * @param {() => unknown} moveCorners
   */
  constructor(file, { puzzle, doubts, crossings, straightened }, moveCorners) {
    this.size = puzzle.size;
    this.showSolution = () => showSolution(file, crossings, solver.value);
    this.moveCorners = moveCorners;
    this.#doubts = new Set(doubts);
    this.#chosen = doubts[0] ?? 0;
    if (straightened) {
      const { width, height, data } = straightened;
      Object.assign(this.#picture, { width, height });
      this.#picture.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
    }
    this.#picture.onclick = ({ offsetX, offsetY }) => {
      const side = this.#picture.clientWidth / this.size;
      const [row, column] = [offsetY, offsetX].map((at) =>
        Math.min(Math.floor(at / side), this.size - 1),
      );
      this.#choose(row * this.size + column);
    };
    this.#note.setAttribute("aria-live", "polite");
    this.#picture.setAttribute("role", "img");
  }

  isOnBoard() {
    return tab.id === this.#entry && solver.value.size === this.size;
  }

  /** Worded anew each time. */
  show() {
    const puzzle = solver.value;
    const marks = [...MARKS.slice(0, this.size)];
    const names = [...puzzle.givens].map((_, cell) => nameOf(puzzle, cell));
    this.#cells = chooser(
      say("page-photo-cell"),
      names.map((name, cell) => [String(cell), name]),
    );
    this.#cells.onchange = () => this.#choose(Number(this.#cells.value));
    this.#contents = chooser(say("page-photo-digit"), [["blank .", say("page-photo-empty")]]);
    for (const role of ["clue", "answer"]) {
      for (const mark of marks) {
        const digit = symbolOf(puzzle, mark);
        const text = say(role === "clue" ? "page-photo-clue" : "page-photo-answer", { digit });
        this.#contents.add(new Option(text, `${role} ${mark}`));
      }
    }
    this.#contents.onchange = () => {
      const [role, mark] = this.#contents.value.split(" ");
      this.#correct(/** @type {Content} */ ({ role, mark }));
    };
    const right = button(say("page-photo-right"), () => this.#confirm(this.#chosen));
    const done = button(say("page-photo-done"), close, "primary");
    const tools = make(
      "div",
      { className: "photo-tools" },
      this.#zoom,
      this.#cells,
      this.#contents,
    );
    const actions = make("div", { className: "row even" });
    actions.append(
      button(say("page-photo-corners"), this.moveCorners),
      button(say("page-photo-solution"), this.showSolution),
      done,
    );
    tools.append(right, this.#note);
    this.#picture.setAttribute("aria-label", say("page-photo-straightened"));
    this.panel.setAttribute("aria-label", say("page-photo-picture"));
    const frame = make("div", { className: "photo-frame" }, this.#picture, this.#marks);
    this.panel.replaceChildren(make("div", { className: "photo-room" }, frame, tools, actions));
    enter(this.panel);
    this.#render();
    (this.#doubts.size ? right : done).focus({ preventScroll: true });
  }

  /** @param {number} cell */
  #choose(cell) {
    this.#chosen = cell;
    this.#render();
  }

  /** @param {number} cell */
  #confirm(cell) {
    this.#doubts.delete(cell);
    const hadFocus = this.#marks.matches(":focus-within");
    this.#choose([...this.#doubts][0] ?? cell);
    if (hadFocus) (this.#marks.querySelector("button") ?? this.#cells).focus();
  }

  /** @param {Content} content */
  #correct(content) {
    solver.record = recordOf(withContent(solver.value, this.#chosen, content));
    tab.edited({ replaced: false });
    this.#entry = tab.id;
    this.#doubts.delete(this.#chosen);
    this.#render();
  }

  /** @type {<T extends HTMLElement>(node: T, cell: number) => T} */
  #over(node, cell) {
    const percent = (/** @type {number} */ cells) => `${(100 * cells) / this.size}%`;
    const [left, top] = [cell % this.size, Math.floor(cell / this.size)].map(percent);
    Object.assign(node.style, { left, top, width: percent(1), height: percent(1) });
    return node;
  }

  #render() {
    const puzzle = solver.value;
    const marks = [...this.#doubts].map((cell) => {
      const { role, mark } = contentOf(puzzle, cell);
      const digit = symbolOf(puzzle, mark);
      const node = button("", () => this.#confirm(cell), `photo-doubt ${role}`);
      node.append(make("span", {}, digit || "–"));
      node.setAttribute(
        "aria-label",
        say("page-photo-confirm", { role, digit, cell: nameOf(puzzle, cell) }),
      );
      return this.#over(node, cell);
    });
    const cursor = this.#over(make("div", { className: "photo-chosen" }), this.#chosen);
    this.#marks.replaceChildren(cursor, ...marks);
    const { role, mark } = contentOf(puzzle, this.#chosen);
    this.#cells.value = String(this.#chosen);
    this.#contents.value = `${role} ${mark}`;
    this.#note.textContent = say("page-photo-doubts", { count: this.#doubts.size });
    const side = this.#picture.width / this.size;
    const [x, y] = [this.#chosen % this.size, Math.floor(this.#chosen / this.size)];
    this.#zoom
      .getContext("2d")
      ?.drawImage(this.#picture, x * side, y * side, side, side, 0, 0, 96, 96);
    solver.scene = { digits: puzzle.entries };
  }
}

/** @type {Review | undefined} */
let current;
const reopen = button("", () => current?.show(), "photo-reopen");
document.querySelector(".shortcuts")?.append(reopen);

function followBoard() {
  reopen.hidden = !current?.isOnBoard();
  reopen.textContent = say("page-photo-picture");
}

onBoard(followBoard);
onLanguage(followBoard);

/** @type {(file: Blob, scan: Scan, moveCorners: () => unknown) => void} */
export function review(file, scan, moveCorners) {
  current?.panel.remove();
  current = new Review(file, scan, moveCorners);
  solver.append(current.panel);
  boardChanged();
  current.show();
}

// The element's public surface, tied to its model and its views.

import { init } from "../index.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { adopt, html } from "./dom.js";
import { Model } from "./model.js";
import { Opener } from "./opener.js";
import { blank, isEmpty, same } from "./puzzle.js";
import { STYLES } from "./styles.js";
import { TEXTS } from "./texts.js";
import { listen, typeText } from "./typing.js";

/** @import { Input, Puzzle } from "../types.js" */
/** @import { Scene } from "./picture.js" */
/** @import { Texts } from "./texts.js" */

/** @type {typeof HTMLElement} */
const Base = globalThis.HTMLElement ?? class {};
const PROPERTIES = ["puzzle", "readOnly", "hideSolution", "texts", "value", "scene"];

export class SudokuSolver extends Base {
  static observedAttributes = ["puzzle", "readonly", "hide-solution"];

  #root = this.attachShadow({ mode: "open" });
  #stale = false;
  /** @type {Model} */
  #model = new Model({
    updated: () => {
      if (!this.#stale) queueMicrotask(() => this.#render());
      this.#stale = true;
    },
    edited: () => {
      this.#opener.forget();
      this.#emit("change", this.value);
    },
    solved: (answer) => {
      this.#render();
      this.#emit("solve", structuredClone(answer));
    },
  });
  #board = new Board();
  #controls = new Controls(this.#model, {
    paste: () => this.#askForText(""),
    rules: async () => (await import("./rules-panel.js")).openRules(this.#panel),
    hint: async () => (await import("./hints.js")).offerHint(this.#model),
  });
  /** @type {import("./panel.js").Panel} */
  #panel = { model: this.#model, node: this.#controls.panel, board: this.#board };
  #opener = new Opener(this.#model, {
    takesList: (list) => !this.#emit("list", list),
    opened: () => this.#panel.close?.(),
    mend: (text, error) => this.#askForText(text, error),
  });

  constructor() {
    super();
    adopt(this.#root, STYLES);
    const solver = html("div", { class: "solver" }, this.#board.node, this.#controls.node);
    this.#root.append(solver);
    listen(this.#board, this.#model, (text) => this.load(text));
    solver.onkeydown = (event) => this.#shortcut(event);
    solver.onpaste = (event) => this.#receive(event, event.clipboardData);
    solver.ondrop = (event) => this.#receive(event, event.dataTransfer);
    solver.ondragover = (event) => {
      if (!this.#model.locked) event.preventDefault();
    };
  }

  connectedCallback() {
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      // Set before the upgrade, it hides the accessor.
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#model.removed = false;
    this.#render();
    this.#model.analyse();
    const failed = (/** @type {unknown} */ error) => this.#model.aside ?? this.#model.fail(error);
    // A task later, so that the host's own `init({ locate })` comes first.
    setTimeout(() => this.isConnected && init().catch(failed));
  }

  disconnectedCallback() {
    this.#model.removed = true;
    this.#model.errand();
    this.#model.stop();
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, _old, value) {
    const { readOnly, hideSolution } = this;
    if (name === "puzzle") {
      this.value = value;
      return;
    }
    const playing = !isEmpty(this.#model.puzzle);
    if (this.#model.aside?.actions) this.#model.errand();
    if (readOnly) this.#panel.close?.();
    this.#model.update({ readOnly, hideSolution, pen: playing ? "answer" : "clue" });
  }

  /** The `puzzle` attribute: any readable text. */
  get puzzle() {
    return this.getAttribute("puzzle") ?? "";
  }
  set puzzle(text) {
    this.setAttribute("puzzle", text ?? "");
  }

  get readOnly() {
    return this.hasAttribute("readonly");
  }
  set readOnly(on) {
    this.toggleAttribute("readonly", Boolean(on));
  }

  get hideSolution() {
    return this.hasAttribute("hide-solution");
  }
  set hideSolution(on) {
    this.toggleAttribute("hide-solution", Boolean(on));
  }

  /**
   * A copy of the puzzle on the board.
   * @returns {Puzzle}
   */
  get value() {
    return structuredClone(this.#model.puzzle);
  }
  /** @param {Input | null | undefined} input Shown once it is read. It starts a new history. */
  set value(input) {
    if (typeof input === "string" ? input.trim() : input != null) {
      if (same(input, this.#model.puzzle)) this.#opener.forget();
      else this.#opener.open(/** @type {Input} */ (input), "host");
    } else {
      this.#opener.forget();
      this.#model.errand();
      this.#model.open(blank(9), "host");
    }
  }

  /** @returns {Texts} */
  get texts() {
    return { ...this.#model.texts };
  }
  /** @param {Partial<Texts> | null | undefined} texts Those left out stay English. */
  set texts(texts) {
    const given = Object.entries(texts ?? {}).filter(([, text]) => text != null);
    this.#model.update({ texts: { ...TEXTS, ...Object.fromEntries(given) } });
  }

  /** A picture shown in place of the solution. While there is one, the board is locked. */
  get scene() {
    return this.#model.scene;
  }
  set scene(/** @type {Scene | null} */ scene) {
    if (scene) this.#panel.close?.();
    this.#model.update({ scene: scene ?? null });
    this.#render();
  }

  /**
   * Opens a puzzle as a paste does: it fires `change` and can be undone.
   * @param {Input | Blob | DataTransfer} source
   * @returns {Promise<boolean>} Whether it is on the board. If not, the element says why.
   */
  load(source) {
    return this.#opener.open(source, "user");
  }

  undo() {
    this.#model.undo();
  }

  redo() {
    this.#model.redo();
  }

  /** @override @param {FocusOptions} [options] */
  focus(options) {
    this.#board.inputs[this.#model.cursor]?.focus(options);
  }

  /** @type {(text: string, error?: unknown) => Promise<void>} */
  async #askForText(text, error) {
    const { openText } = await import("./text-panel.js");
    if (!this.#model.locked) openText(this.#panel, text, error, (source) => this.load(source));
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  #receive(event, data) {
    const target = /** @type {Element} */ (event.target);
    const isField = target.matches("textarea, input:not([role=grid] *)") && !data?.files.length;
    if (!data || isField || this.#model.locked) return;
    event.preventDefault();
    const text = data.getData("text/plain").trim();
    if (text.length === 1) typeText(this.#model, text);
    else this.load(data);
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const key = event.key?.toLowerCase();
    const inField = /** @type {Element} */ (event.target).matches("textarea, .panel input");
    if (key === "escape") {
      this.#panel.close?.();
      this.#model.errand();
    } else if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      if (inField || this.#model.locked) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) this.redo();
      else this.undo();
    }
  }

  #render() {
    this.#stale = false;
    const focused = this.#root.activeElement;
    this.#board.render(this.#model);
    this.#controls.render();
    this.#panel.render?.();
    if (focused && !focused.isConnected) this.focus({ preventScroll: true });
  }

  /** @type {(type: string, detail: unknown) => boolean} False if a listener cancelled it. */
  #emit(type, detail) {
    const options = { detail, bubbles: true, composed: true, cancelable: type === "list" };
    return this.dispatchEvent(new CustomEvent(type, options));
  }
}

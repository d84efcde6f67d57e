// The element's public surface, tied to its session and its views.

import { listen, shortcut } from "./input/keys.js";
import { Opener } from "./input/opener.js";
import { Session } from "./session.js";
import { blank, isEmpty, same } from "./state/puzzle.js";
import { fromRecord, toRecord } from "./state/record.js";
import { cursorOf, start } from "./state/state.js";
import { Board } from "./view/board.js";
import { Controls } from "./view/controls.js";
import { adopt, html } from "./view/dom.js";
import { languageAt } from "./view/language.js";
import { STYLES } from "./view/styles.js";
import { watchTheme } from "./view/theme.js";

/** @import { Input, Puzzle } from "../types.js" */
/** @import { Scene } from "./modes/face.js" */
/** @import { SavedPuzzle } from "./state/record.js" */
/** @import { Action, Mode, State } from "./state/state.js" */
/** @import { Texts } from "./texts.js" */

/** @type {typeof import("./events.js").TypedElement} */
const Base = /** @type {any} */ (globalThis.HTMLElement ?? class {});
// biome-ignore format: in the order in which they must be set
const PROPERTIES = [
  "mode", "controls", "storageKey", "puzzle", "readOnly", "hideSolution", "texts", "value", "record", "scene",
];

export class SudokuSolver extends Base {
  static observedAttributes = [
    "puzzle",
    "readonly",
    "hide-solution",
    "mode",
    "controls",
    "storage-key",
  ];

  #root = this.attachShadow({ mode: "open" });
  #stale = false;
  /** @type {Session} */
  #session = new Session({
    updated: () => {
      if (!this.#stale) queueMicrotask(() => this.#stale && this.#render());
      this.#stale = true;
    },
    acted: (before, action) => this.#tell(before, action),
    solved: (answer) => {
      this.#render();
      this.#emit("solve", structuredClone(answer));
    },
    load: (source) => this.load(source),
  });
  #opener = new Opener(this.#session, {
    takesList: (list) => !this.#emit("list", list),
    begin: (puzzle) => this.#begin(puzzle),
  });
  #board = new Board();
  #controls = new Controls();
  #solver = html("div", { class: "solver" }, this.#board.node, this.#controls.node);
  #theme = watchTheme(this.#solver);
  #languages = new MutationObserver(() => this.#followLanguage());
  /** @type {import("./storage.js").Keeper | undefined} */
  #keeper;

  constructor() {
    super();
    const [solver, session] = [this.#solver, this.#session];
    adopt(this.#root, STYLES);
    this.#root.append(html("div", { class: "frame" }, html("div", {}, solver, this.#theme.probe)));
    listen(this.#board, session);
    solver.addEventListener("focusin", () => session.update({ touched: true }));
    solver.onkeydown = (event) => shortcut(session, event);
    solver.onpaste = (event) => this.#receive(event, event.clipboardData);
    solver.ondrop = (event) => this.#receive(event, event.dataTransfer);
    solver.ondragover = (event) => {
      if (session.takesPastes) event.preventDefault();
    };
  }

  connectedCallback() {
    const session = this.#session;
    this.#followLanguage();
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      // Set before the upgrade, it hides the accessor.
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    session.removed = false;
    this.#keeper?.start();
    this.#theme.follow();
    this.#render();
    session.analyse();
  }

  disconnectedCallback() {
    this.#keeper?.stop();
    this.#languages.disconnect();
    this.#session.removed = true;
    this.#session.errand();
    this.#session.stop();
    this.#session.update();
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    if (name === "puzzle") this.value = value;
    else if (old === value) return;
    else if (name === "storage-key") this.#followStore();
    else this.#configure(name === "mode" || name === "hide-solution");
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

  /** @returns {Mode} */
  get mode() {
    return this.#session.state.mode;
  }
  set mode(mode) {
    this.#reflect("mode", mode);
  }

  /** The controls on offer, as a list of words. `null` for the usual ones. */
  get controls() {
    return this.getAttribute("controls");
  }
  set controls(words) {
    this.#reflect("controls", words);
  }

  /** The key in `localStorage` under which progress is kept. */
  get storageKey() {
    return this.getAttribute("storage-key");
  }
  set storageKey(key) {
    this.#reflect("storage-key", key);
  }

  /**
   * A copy of the puzzle on the board.
   * @returns {Puzzle}
   */
  get value() {
    return structuredClone(this.#session.state.puzzle);
  }
  /** @param {Input | null | undefined} input Shown once it is read. It starts a new history. */
  set value(input) {
    const isBlank = typeof input === "string" ? !input.trim() : input == null;
    this.#opener.forget();
    if (isBlank) this.#begin(blank(9));
    else if (!same(input, this.#session.state.puzzle))
      this.#opener.open(/** @type {Input} */ (input), "host");
  }

  /** The puzzle with its progress, mode and recent history. Setting it takes effect at once. */
  get record() {
    return structuredClone(toRecord(this.#session.state));
  }
  set record(/** @type {SavedPuzzle} */ record) {
    const state = fromRecord(structuredClone(record));
    if (!state) throw new TypeError(this.#session.text("element-bad-record"));
    this.#opener.forget();
    this.#session.restore({ ...state, lock: this.#session.state.lock });
    this.mode = state.mode;
  }

  /** @returns {Texts} */
  get texts() {
    return this.#session.wording.all;
  }
  /** @param {Partial<Texts> | null | undefined} texts Those left out stay as the language has them. */
  set texts(texts) {
    this.#session.wording.override({ ...texts });
  }

  /** A picture shown in place of the solution. While there is one, the board is locked. */
  get scene() {
    return this.#session.scene;
  }
  set scene(/** @type {Scene | null} */ scene) {
    this.#session.update({ scene: scene ?? null });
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

  /** @param {import("../types.js").Step} step Makes it on the board as a move, which can be undone. */
  apply({ placements, eliminations, marks }) {
    /** @type {(at: number) => [number, number[]]} */
    const left = (at) => [
      at,
      marks[at].filter((mark) => !eliminations.some((it) => it.cell === at && it.digit === mark)),
    ];
    this.#session.dispatch({
      type: "step",
      placements,
      marks: eliminations.map(({ cell }) => left(cell)),
    });
  }

  undo() {
    this.#session.dispatch({ type: "undo" });
  }

  redo() {
    this.#session.dispatch({ type: "redo" });
  }

  /** @override @param {FocusOptions} [options] */
  focus(options) {
    if (this.#stale) this.#render();
    this.#board.inputs[cursorOf(this.#session.state)]?.focus(options);
  }

  /** @type {(name: string, value: string | null | undefined) => void} */
  #reflect(name, value) {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  /** @param {boolean} setsMode */
  #configure(setsMode) {
    const session = this.#session;
    const { readOnly, hideSolution } = this;
    const named = this.getAttribute("mode")?.trim().toLowerCase();
    const controls = this.controls?.toLowerCase().split(/[\s,]+/);
    if (readOnly !== session.readOnly && session.aside?.().actions) session.errand();
    session.update({ readOnly, hideSolution, controls });
    const firmness = session.offers("clues") ? "soft" : "hard";
    session.dispatch({ type: "lock", lock: named === undefined ? "none" : firmness });
    const usual = hideSolution || named === "play" ? "play" : "solve";
    if (setsMode || (readOnly && !named))
      session.dispatch({ type: "mode", mode: named === "set" ? named : usual });
  }

  /** @param {Puzzle} puzzle */
  #begin(puzzle) {
    const session = this.#session;
    const { mode, lock } = session.state;
    session.errand();
    session.lacks.delete("puzzle");
    if (!same(puzzle, session.state.puzzle)) {
      session.origin = puzzle;
      session.restore(start(puzzle, lock === "none" ? session.home : mode, lock));
    }
    if (!session.state.past.length) this.#keeper?.recall();
  }

  #followStore() {
    if (this.#keeper || !this.storageKey) return this.#keeper?.recall();
    this.#session.need(
      "store",
      () => import("./storage.js"),
      ({ Keeper }) => {
        this.#keeper ??= new Keeper(this.#session, () => this.storageKey);
        if (this.isConnected) this.#keeper.start();
        this.#keeper.recall();
      },
    );
  }

  #followLanguage() {
    const session = this.#session;
    const language = languageAt(this, this.#languages);
    if (language === session.wording.language) return;
    session.wording.speak(language, session.removed);
    if (session.aside?.().scene) session.errand();
    session.analyse();
  }

  /** @type {(before: State, action: Action) => void} Tells the host and the store of an action. */
  #tell(before, action) {
    const { state, touched, removed } = this.#session;
    const { puzzle, mode, pen, game } = state;
    const isEdit = puzzle !== before.puzzle;
    if (mode !== before.mode && state.lock !== "none" && !this.hideSolution) this.mode = mode;
    const hasFinished = action.type === "game" && action.changes.finished;
    const isNews = mode !== before.mode || pen !== before.pen || game.hints !== before.game.hints;
    if (!isEdit && (removed || !(isNews || hasFinished))) return;
    if (isEdit) this.#opener.forget();
    if (isEdit || touched) this.#keeper?.keep();
    this.#emit("record", { replaced: state.serial !== before.serial && !isEmpty(before.puzzle) });
    if (isEdit) this.#emit("change", this.value);
    // A game that is only being opened, or was finished in another tab, is not this player's finish.
    if (hasFinished && touched && state.past.length) {
      this.#emit("complete", { seconds: game.seconds, hints: game.hints });
    }
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  #receive(event, data) {
    const target = /** @type {Element} */ (event.target);
    const isField = target.matches("textarea, input:not([role=grid] *)") && !data?.files.length;
    if (!data || isField || this.#session.locked) return;
    event.preventDefault();
    const character = data.getData("text/plain").trim();
    if (character.length === 1) this.#session.act({ type: "character", character });
    else if (this.#session.takesPastes) this.load(data);
  }

  #render() {
    this.#stale = false;
    const session = this.#session;
    const focused = this.#root.activeElement;
    adopt(this.#root, session.face?.styles);
    this.#board.render(session);
    this.#controls.render(session);
    if (focused && !this.#root.activeElement) this.focus({ preventScroll: true });
    session.face?.follow?.();
  }

  /** @type {(type: string, detail: unknown) => boolean} False if a listener cancelled it. */
  #emit(type, detail) {
    const options = { detail, bubbles: true, composed: true, cancelable: type === "list" };
    return this.dispatchEvent(new CustomEvent(type, options));
  }
}

// One board at work: its state, what the solver says of it, and what its host allows. Nothing here
// touches the DOM.

import { onDemand } from "../wasm/runtime.js";
import { Analyst } from "./analysis.js";
import { button } from "./modes/face.js";
import * as solveMode from "./modes/solve.js";
import { same, withoutProgress } from "./state/puzzle.js";
import { reduce } from "./state/reduce.js";
import { isPlaying, start } from "./state/state.js";
import { Surveyor } from "./survey.js";
import { Wording } from "./texts.js";

/** @import { Answer } from "../types.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Source } from "./input/reading.js" */
/** @import { Aside, Face, Panel, Report, Scene } from "./modes/face.js" */
/** @import { Action, Mode, State } from "./state/state.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} updated
 * @property {(before: State, action: Action) => void} acted
 * @property {(answer: Answer) => void} solved
 * @property {(source: Source) => Promise<boolean>} load
 */

const LATER_MODES = { play: () => import("./modes/play.js"), set: () => import("./modes/set.js") };

export class Session {
  state = start();
  /** @type {Face | undefined} The mode's moves and controls, once they have been downloaded. */
  face;
  /** @type {Mode} Where Set's Done leads. */
  home = "solve";
  /** Out of the document, no work starts. */
  removed = true;
  readOnly = false;
  hideSolution = false;
  /** The host's puzzle, to which stored progress belongs. */
  origin = this.state.puzzle;
  /**
   * What the board waits for, with the failure if it did not come. Meanwhile no key may edit it.
   * @type {Map<"puzzle" | "store" | "mode", { error: unknown, retry: () => unknown } | undefined>}
   */
  lacks = new Map();
  /** Whether the user has turned to this puzzle yet. */
  touched = false;
  /** @type {string[] | undefined} The controls that the host lists. */
  controls;
  /** @type {Analysis | undefined} For a moment after an edit, that of the puzzle before. */
  analysis;
  /** @type {boolean | undefined} The user's wish to see what each open cell can hold. */
  showPossible;
  /** @type {Aside | undefined} */
  aside;
  /** @type {Panel | undefined} */
  panel;
  /** @type {Scene | null} The host's. */
  scene = null;
  wording = new Wording(() => this.update());
  text = this.wording.text;
  surveyor = new Surveyor();
  /** @type {Partial<Record<Mode, Face>>} */
  #faces = {};
  /** @type {Action[]} What the user does while the mode is downloading. */
  #early = [];
  #errand = new AbortController();
  #analyst = new Analyst((analysis) => {
    const { answer } = analysis;
    const isNew = answer !== this.analysis?.answer;
    this.update({ analysis });
    if (answer && isNew) this.listener.solved(answer);
  });

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.face = this.#faces.solve = solveMode.mount(this);
  }

  get locked() {
    return this.readOnly || this.scene !== null;
  }

  get hidesSolution() {
    return this.hideSolution || this.state.mode === "play";
  }

  get takesPastes() {
    const isSealed = isPlaying(this.state) && this.state.lock === "hard";
    return !(this.locked || this.lacks.size || isSealed) && this.offers("paste");
  }

  get facts() {
    return this.surveyor.facts(this.state.puzzle);
  }

  /** @param {string} control */
  offers(control) {
    const { controls } = this;
    if (!controls) return control !== "clues" && control !== "estimate";
    return controls.includes(control) || controls.includes("all");
  }

  /** @param {Partial<Session>} [changes] */
  update(changes) {
    Object.assign(this, changes);
    this.listener.updated();
  }

  /** @type {(action: Action) => void} What the user does. */
  act = (action) => {
    this.update({ touched: true });
    const isEarly = this.lacks.has("mode") && !this.lacks.get("mode");
    if (isEarly && this.lacks.size === 1) this.#early.push(action);
    else if (action.type === "move" || !(this.locked || this.lacks.size)) this.dispatch(action);
  };

  /** @param {Action} action */
  dispatch(action) {
    const before = this.state;
    this.#enter(reduce(before, action, this.face?.moves, this.facts));
    this.listener.acted(before, action);
  }

  /** @param {State} state The host's, with a history of its own. */
  restore(state) {
    this.update({ panel: undefined, touched: false });
    this.#early = [];
    this.#enter(state, true);
  }

  /** @type {(state: State, isRestored?: boolean) => void} */
  #enter(state, isRestored) {
    const { puzzle, mode, serial, notice } = this.state;
    const isAnother = isRestored || state.serial !== serial;
    const isNewMode = state.mode !== mode;
    if (isAnother || isNewMode || state.puzzle !== puzzle || (state.notice ?? notice) !== notice)
      this.errand();
    this.update({ state });
    if (state.mode !== "set") this.home = state.mode;
    if (isNewMode || isAnother) this.showPossible = undefined;
    if (isNewMode) this.#mount();
    if (state.puzzle !== puzzle && !same(withoutProgress(state.puzzle), withoutProgress(puzzle))) {
      if (isAnother) this.analysis = undefined;
      this.analyse();
    } else if (isNewMode || state.puzzle !== puzzle) this.#survey();
  }

  async #mount() {
    const { mode } = this.state;
    this.update({ face: this.#faces[mode], panel: undefined });
    this.lacks.delete("mode");
    if (this.face || mode === "solve") return;
    await this.need("mode", LATER_MODES[mode], ({ mount }) => {
      this.#faces[mode] ??= mount(this);
      this.face = this.#faces[this.state.mode];
    });
    this.#early.splice(0).forEach(this.act);
  }

  /**
   * Downloads what the board cannot do without.
   * @template Module
   * @param {"store" | "mode"} name
   * @param {() => Promise<Module>} load
   * @param {(module: Module) => void} take
   */
  async need(name, load, take) {
    const { lacks, state } = this;
    const isWanted = () => name === "store" || state.mode === this.state.mode;
    lacks.set(name, undefined);
    try {
      take(await onDemand(load, this.wording.language));
      if (isWanted()) lacks.delete(name);
    } catch (error) {
      if (isWanted()) lacks.set(name, { error, retry: () => this.need(name, load, take) });
    }
    this.update();
  }

  #survey() {
    const { puzzle, mode } = this.state;
    if (this.removed) return;
    this.surveyor.follow(puzzle, mode === "play", this.wording.language, (error) => {
      // An empty board has no verdict to say so.
      if (error?.code === "load-failed" && !this.aside) this.fail(error, this.analyse);
      this.update();
    });
  }

  analyse = () => {
    this.#survey();
    if (this.removed) return;
    this.#analyst.start(this.state.puzzle, this.wording.language, this.offers("estimate"));
  };

  stop = () => this.#analyst.stop();

  /** Ends the aside and its work. The signal lasts until the next edit or errand. */
  errand = () => {
    this.#errand.abort();
    this.#errand = new AbortController();
    this.update({ aside: undefined });
    return this.#errand.signal;
  };

  /** @type {(error: any, retry?: () => unknown) => Report} */
  failure(error, retry) {
    const message = this.text("element-error", { message: error?.message }, Object(error));
    const actions = retry && [button("retry", this.text("element-retry"), retry, { look: "last" })];
    return { tone: "bad", message, note: "", ...(actions && { actions }) };
  }

  /** @type {(error: unknown, retry?: () => unknown) => void} */
  fail(error, retry) {
    this.update({ aside: () => this.failure(error, retry && (() => this.errand() && retry())) });
  }

  /** Why the board is still waiting, if something has failed. One press tries all of it again. */
  get trouble() {
    const failures = [...this.lacks.values()].flatMap((failure) => failure ?? []);
    const retry = () => {
      this.errand();
      this.analyse();
      for (const failure of failures) failure.retry();
    };
    return failures[0] && this.failure(failures[0].error, retry);
  }

  /**
   * Runs a feature that is downloaded on first use, unless an edit comes first.
   * @template Module
   * @param {() => Promise<Module>} load
   * @param {(module: Module) => unknown} run
   * @param {string[]} areas The files of `locales` that it speaks from, beside `element`.
   */
  async use(load, run, ...areas) {
    const signal = this.errand();
    try {
      const { wording } = this;
      const [module] = await Promise.all([
        onDemand(load, wording.language),
        wording.need(...areas),
      ]);
      if (!signal.aborted) run(module);
    } catch (error) {
      if (!signal.aborted) this.fail(error, () => this.use(load, run, ...areas));
    }
  }
}

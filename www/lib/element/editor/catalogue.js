// The rules that the solver knows, with their names and meanings.

import { ask } from "../../wasm/runtime.js";

/** @import { Session } from "../session.js" */
/** @import { Variant } from "../tools/clues.js" */

/** @type {Record<string, [name: string, meaning: string]>} Those that the element names itself. */
const OWN = {
  regions: ["element-regions", "element-regions-meaning"],
  extraRegions: ["element-extra-regions", "element-extra-regions-meaning"],
  diagonals: ["element-diagonals-rule", "element-diagonals-meaning"],
  antiKnight: ["element-anti-knight-rule", "anti-knight-meaning"],
  antiKing: ["element-anti-king-rule", "anti-king-meaning"],
  cages: ["element-cages", "cage-meaning"],
};

/** @type {Variant[] | undefined} */
let listed;

export class Catalogue {
  #session;
  #isNeeded;
  /** @type {"none" | "loading" | "failed" | "ready"} */
  #stage = "none";

  /**
   * @param {Session} session
   * @param {boolean} [isNeeded] Whether a failure to load it is worth the verdict's place.
   */
  constructor(session, isNeeded = true) {
    this.#session = session;
    this.#isNeeded = isNeeded;
  }

  get isReady() {
    return this.#stage === "ready";
  }

  get variants() {
    return (this.isReady && listed) || [];
  }

  /** Starts the download, once. */
  async load() {
    if (this.#stage !== "none") return;
    const session = this.#session;
    const { wording } = session;
    this.#stage = "loading";
    try {
      [listed] = await Promise.all([
        listed ?? ask("rules", "", { language: wording.language }),
        wording.need("rules", "clues", "element-rules"),
      ]);
      this.#stage = "ready";
      session.update();
    } catch (error) {
      this.#stage = "failed";
      if (this.#isNeeded) session.fail(error, () => this.retry());
    }
  }

  retry() {
    if (this.#stage === "failed") this.#stage = "none";
    return this.load();
  }

  /** @type {(key: string) => { name: string, meaning: string }} */
  describe(key) {
    const { text, state } = this.#session;
    const variant = this.variants.find((it) => it.key === key);
    if (variant) {
      const [name, meaning] = [variant.name, variant.meaning].map(({ id, args }) => text(id, args));
      return { name, meaning };
    }
    const way = state.puzzle.rules?.diagonals;
    const [name = key, meaning = ""] = OWN[key]?.map((id) => text(id, { way })) ?? [];
    return { name, meaning };
  }
}

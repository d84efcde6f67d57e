// Has the solver make clues of the draft in hand, or say what is wrong with it.

import { ask } from "../../wasm/runtime.js";
import { blankLike } from "../state/puzzle.js";
import { needsText } from "../tools/clues.js";

/** @import { Session } from "../session.js" */
/** @import { Clue, Variant } from "../tools/clues.js" */
/** @import { Draft } from "../tools/draft.js" */

/** @type {(variant: Variant, draft: Draft) => boolean} Until then, nothing is wrong with it. */
function isWhole(variant, { groups, typed }) {
  const count = groups.flat().length;
  if (!count || (needsText(variant) && !typed.trim())) return false;
  if (variant.form === "groups") return groups.filter((group) => group.length).length > 1;
  return count > 1 || variant.form === "mark" || Boolean(typed);
}

export class Drafter {
  #session;
  /** @type {Draft | undefined} */
  #draft;
  /** @type {{ draft: Draft, error: unknown } | undefined} */
  #refused;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Why the draft in hand is no clue. */
  get error() {
    const { draft, error } = this.#refused ?? {};
    return draft === this.#session.state.gesture?.draft ? error : undefined;
  }

  /**
   * The list of rules has brought the module, so clues are in before the user's next event.
   * @param {Variant | undefined} variant
   */
  async follow(variant) {
    const session = this.#session;
    const draft = session.state.gesture?.draft;
    if (!variant || !draft || draft === this.#draft) return;
    this.#draft = draft;
    /** @type {Clue[]} */
    let clues = [];
    try {
      if (isWhole(variant, draft)) clues = await this.#cluesOf(variant, draft);
    } catch (error) {
      this.#refused = { draft, error };
    }
    if (session.state.gesture?.draft === draft) session.dispatch({ type: "drafted", clues });
  }

  /** @type {(variant: Variant, draft: Draft) => Promise<Clue[]>} */
  async #cluesOf({ key, form }, { groups, typed }) {
    const { state, wording } = this.#session;
    const board = JSON.stringify(blankLike(state.puzzle));
    /** @type {(key: string, groups: number[][]) => Promise<Clue>} */
    const make = (key, groups) =>
      ask("clue", `${key} ${typed}\n${JSON.stringify(groups)}\n${board}`, {
        language: wording.language,
      });
    if (key === "cages") {
      const { value: sum, cells } = await make("sum", groups);
      return [{ sum, cells }];
    }
    if (form !== "mark") return [await make(key, groups)];
    const marks = await Promise.all(groups.flat().map((cell) => make(key, [[cell]])));
    return marks.flat();
  }
}

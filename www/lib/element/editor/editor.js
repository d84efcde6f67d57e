// The part of Set that serves every rule of the solver's table: the picker, the tool and the list.

import { button } from "../modes/face.js";
import { cluesOf, needsText, takesText } from "../tools/clues.js";
import { lastGroup } from "../tools/draft.js";
import { textInHand } from "../tools/variant.js";
import { html, set, write } from "../view/dom.js";
import { field, once } from "../view/settings.js";
import { Catalogue } from "./catalogue.js";
import { Drafter } from "./drafter.js";
import { picker } from "./picker.js";
import { review } from "./review.js";

/** @import { Button, Panel, Report } from "../modes/face.js" */
/** @import { Session } from "../session.js" */
/** @import { Variant } from "../tools/clues.js" */

/** @type {Record<Variant["form"], string>} */
const HOW_TO_DRAW = {
  flag: "element-variants",
  mark: "element-draw-mark",
  edge: "element-draw-edge",
  corner: "element-draw-corner",
  line: "element-draw-line",
  area: "element-draw-area",
  groups: "element-draw-groups",
  side: "element-draw-side",
  diagonal: "element-draw-diagonal",
};

/** @type {Record<Variant["numbers"], string>} */
const WHAT_TO_TYPE = {
  none: "element-type-number",
  digits: "element-type-digits",
  weights: "element-type-weights",
  counts: "element-type-counts",
  pairs: "element-type-pairs",
};

/** The tool for cages keeps them apart. This one lets them overlap. */
const CAGE = /** @type {Variant} */ ({
  key: "cages",
  form: "area",
  value: "needed",
  numbers: "none",
});

/** @type {(session: Session) => (variant: Variant) => HTMLElement} */
function textField(session) {
  const input = html("input", { type: "text", autocomplete: "off" });
  input.oninput = () => session.act({ type: "sum", figures: input.value });
  input.onkeydown = ({ key }) => key !== "Enter" || session.act({ type: "enter" });
  const { node, label } = field(input);
  return (variant) => {
    const { state, text } = session;
    const isBeingTyped = input.matches(":focus") && state.gesture?.draft;
    const typed = isBeingTyped ? isBeingTyped.typed : textInHand(state, variant);
    if (input.value !== typed) input.value = typed;
    // The keypad has no minus sign.
    const hasKeys = matchMedia("(pointer: coarse)").matches && variant.numbers !== "weights";
    set(input, { inputmode: hasKeys ? "none" : "text" });
    write(label, text("element-number"));
    return node;
  };
}

export class Editor {
  #session;
  #catalogue;
  #drafter;
  #field = once(textField);
  #picker = once((session) => picker(session, this.#catalogue));
  #review = once((session) => review(session, this.#catalogue));

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#catalogue = new Catalogue(session);
    this.#drafter = new Drafter(session);
  }

  /** The rule in hand. */
  get variant() {
    const { pen, variant } = this.#session.state;
    if (pen !== "variant" || !this.#catalogue.isReady) return undefined;
    const drawn = [CAGE, ...this.#catalogue.variants].filter(({ form }) => form !== "flag");
    return drawn.find(({ key }) => key === variant);
  }

  get #isWanted() {
    return ["variants", "variant", "list"].includes(this.#session.state.pen);
  }

  follow() {
    if (this.#isWanted) this.#catalogue.load();
    return this.#drafter.follow(this.variant);
  }

  /** After a failed download, each press of one of its tools tries again. */
  retry() {
    this.#catalogue.retry();
  }

  /** @returns {Panel | undefined} */
  panel() {
    const session = this.#session;
    if (!this.#isWanted || !this.#catalogue.isReady || this.variant) return undefined;
    return session.state.pen === "list" ? this.#review(session) : this.#picker(session);
  }

  /** What to do next, for under the board. */
  instruction() {
    const { variant } = this;
    const { text, state } = this.#session;
    if (!variant) return undefined;
    const count = state.gesture?.draft?.groups.flat().length ?? 0;
    const awaitsText = needsText(variant) && count > (variant.form === "mark" ? 0 : 1);
    const help = text(awaitsText ? WHAT_TO_TYPE[variant.numbers] : HOW_TO_DRAW[variant.form]);
    return text("element-drawing", { rule: this.#catalogue.describe(variant.key).name, help });
  }

  /** @returns {Partial<Report> | undefined} What it has to say beside, or in place of, the verdict. */
  remarks() {
    const { variant } = this;
    const session = this.#session;
    const { text, state } = session;
    if (this.#isWanted && !this.#catalogue.isReady) return { note: text("element-reading") };
    if (!variant) return undefined;
    const { error } = this.#drafter;
    if (error) return session.failure(error);
    const { name, meaning } = this.#catalogue.describe(variant.key);
    const isFirst = !cluesOf(state.puzzle, variant.key).length;
    const message = text("element-rule-meaning", { rule: name, meaning });
    return isFirst ? { tone: "plain", message, note: "" } : undefined;
  }

  /** @returns {{ field?: HTMLElement, before: Button[], isReady: boolean } | undefined} */
  controls() {
    const { variant } = this;
    const session = this.#session;
    const { text, state, act } = session;
    if (!variant) return undefined;
    const { draft, base } = state.gesture ?? {};
    const disabled = !draft || !lastGroup(draft).length;
    const next = button("group", text("element-next-group"), () => act({ type: "enter" }), {
      disabled,
    });
    return {
      field: takesText(variant) ? this.#field(session)(variant) : undefined,
      before: variant.form === "groups" ? [next] : [],
      isReady: Boolean(draft) && base?.puzzle !== state.puzzle,
    };
  }

  /** @returns {string | undefined} The characters that the keypad offers. */
  characters() {
    const { variant } = this;
    if (!variant || !takesText(variant)) return undefined;
    return variant.key === "xv" ? "XV" : "1234567890";
  }
}

// The element's words: a language's catalogue, under the host's own `texts`. The message
// `element-no-hint` has the key `noHint` there.

import english from "../wasm/english.js";
import { loadWords } from "../wasm/runtime.js";
import { Words } from "../wasm/words.js";

/** @import { Phrase } from "../types.js" */
/** @import { LaterTextKey, TextKey } from "./text-keys.js" */

/**
 * Each text is a string with `{name}` placeholders, or a function of the same values.
 * @typedef {string | ((values: any) => string)} Text
 * @typedef {Record<TextKey, Text> & Partial<Record<LaterTextKey, Text>>} Texts
 */

/** Built in, so that there are words for a failed download. */
const ENGLISH = new Words("en");
ENGLISH.add(english);

/** @type {(id: string) => string} */
const keyOf = (id) =>
  id.replace("element-", "").replace(/-(.)/g, (_, first) => first.toUpperCase());

/** @type {Record<string, string>} The phrases about rules that `texts` has keys for. */
const OWN_WORDS = {
  "cage-note": "element-cage",
  "region-name": "element-region",
  "extra-region-name": "element-extra-region",
  "diagonals-caption": "element-diagonals-rule",
  "anti-knight-caption": "element-anti-knight-rule",
  "anti-king-caption": "element-anti-king-rule",
};

export class Wording {
  /** @type {Record<string, Text | undefined>} */
  #overrides = {};
  /** Changes whenever a text may have. */
  edition = 0;
  language = "en";
  /** False until the first language asked for has come, or has failed to. */
  ready = true;
  #words = ENGLISH;
  /** @type {Words | undefined} */
  #later;
  /** @type {Set<string>} The areas that have been asked for, beside `element`. */
  #areas = new Set();
  #updated;

  /** @param {() => void} updated */
  constructor(updated) {
    this.#updated = () => {
      this.edition++;
      updated();
    };
  }

  /** @param {Partial<Texts>} texts */
  override(texts) {
    this.#overrides = texts;
    this.#updated();
  }

  /** @type {(language: string, isFirst?: boolean) => Promise<void>} English stands in on failure. */
  async speak(language, isFirst) {
    this.language = language;
    this.need(...this.#areas).catch(() => {});
    if (isFirst) this.ready = language === "en";
    const words =
      language === "en" ? ENGLISH : await loadWords(language, "element").catch(() => {});
    if (language !== this.language) return;
    this.#words = words || ENGLISH;
    this.ready = true;
    this.#updated();
  }

  /**
   * @param {string} id
   * @param {Record<string, unknown>} [args]
   * @param {object} [values] What the host's text is given, where that is more than `args`.
   * @returns {string}
   */
  text = (id, args = {}, values = args) => {
    const own = this.#overrides[keyOf(id)];
    if (own == null) return (this.#words.has(id) ? this.#words : this.#later)?.say(id, args) ?? "";
    if (typeof own === "function") return String(own(values));
    return String(own).replace(/\{(\w+)\}/g, (_, name) => Reflect.get(values, name) ?? "");
  };

  /** @type {(phrase: Phrase) => string} A phrase of the survey. Empty until its words have come. */
  rule = (phrase) => {
    if (OWN_WORDS[phrase.id]) return this.text(OWN_WORDS[phrase.id], phrase.args);
    const area = phrase.id.startsWith("clue-") ? "clues" : "rules";
    if (!this.#areas.has(area)) this.need("rules", area).catch(() => {});
    return this.#later?.has(phrase.id) ? this.#later.format(phrase) : "";
  };

  /** @param {string[]} areas Files of `locales` that a feature speaks from. They follow `lang`. */
  async need(...areas) {
    const { language } = this;
    for (const area of areas) this.#areas.add(area);
    const words = await loadWords(language, ...areas);
    if (!words || language !== this.language) return;
    this.#later = words;
    this.#updated();
  }

  /** Fluent shows a missing argument as `{$name}`. */
  get all() {
    const ids = english.match(/^element-[\w-]+/gm) ?? [];
    const texts = ids.map((id) => [
      keyOf(id),
      this.#overrides[keyOf(id)] ?? this.#words.say(id).replaceAll("{$", "{"),
    ]);
    return /** @type {Texts} */ (Object.fromEntries(texts));
  }
}

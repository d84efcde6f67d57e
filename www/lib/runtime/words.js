// Puts phrases into one language. The build makes this a file of its own, loaded on first use.
// `src/words/catalogue.rs` offers the same functions to the same catalogues.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

/** @import { Phrase } from "../types.js" */

/** Fluent has no lists, so one travels as text with this between its items. */
const ITEM_BREAK = "\x1f";

/** Written as Rust writes it, with no groups of digits. */
class PlainNumber extends FluentNumber {
  /** @override */
  toString() {
    return String(this.value);
  }
}

/**
 * A function for messages to call.
 * @param {(text: string) => string} change
 * @returns {import("@fluent/bundle").FluentFunction}
 */
const onText =
  (change) =>
  ([value]) =>
    change(String(value));

export class Words {
  #bundle;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    /** @type {(between: string, last: string) => ReturnType<typeof onText>} */
    const joining = (between, last) =>
      onText((list) => {
        const items = list.split(ITEM_BREAK);
        const end = items.pop() ?? "";
        return items.length ? items.join(this.say(between)) + this.say(last) + end : end;
      });
    this.#bundle = new FluentBundle(language, {
      useIsolating: false,
      functions: {
        AND: joining("join-list", "join-and"),
        OR: joining("join-list", "join-or"),
        LIST: joining("join-list", "join-list"),
        SENTENCES: joining("join-sentences", "join-sentences"),
        CAPITAL: onText((text) => text.replace(/^./u, (first) => first.toUpperCase())),
        CLAUSE: onText((sentence) => sentence.replace(/[.。]+$/, "")),
      },
    });
  }

  /** @param {string} source Messages in Fluent's syntax. */
  add(source) {
    this.#bundle.addResource(new FluentResource(source));
  }

  /** @param {string} id */
  has(id) {
    return this.#bundle.hasMessage(id);
  }

  /**
   * @param {string} id
   * @param {Record<string, unknown>} [args] Numbers, strings, phrases, or lists of them.
   * @returns {string}
   */
  say(id, args = {}) {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (pattern === undefined || pattern === null) return id;
    const values = Object.entries(args).map(([name, value]) => [
      name,
      typeof value === "number" ? new PlainNumber(value) : this.#spell(value),
    ]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(values), []);
  }

  /** @param {Phrase} phrase */
  format({ id, args }) {
    return this.say(id, args);
  }

  /**
   * Words a result in place: `text` or `message` from `phrase`, and any `x` from `xPhrase`.
   * @template T
   * @param {T} result
   * @returns {T}
   */
  fill(result) {
    const fields = /** @type {Record<string, any>} */ (result);
    if (Array.isArray(result)) {
      for (const item of result) this.fill(item);
    } else if (typeof result === "object") {
      for (const key in fields) {
        const value = fields[key];
        if (!value) continue;
        if (key === "phrase") fields["message" in fields ? "message" : "text"] = this.format(value);
        else if (key.endsWith("Phrase")) fields[key.slice(0, -6)] = this.format(value);
        else this.fill(value);
      }
    }
    return result;
  }

  /**
   * @param {any} argument
   * @returns {string}
   */
  #spell(argument) {
    if (Array.isArray(argument)) return argument.map((item) => this.#spell(item)).join(ITEM_BREAK);
    return argument?.id ? this.format(argument) : String(argument);
  }
}

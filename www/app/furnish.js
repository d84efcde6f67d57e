// A rare feature loads on first use, and brings its own markup, styles and words.

import { onDemand } from "../lib/wasm/runtime.js";
import { make, part } from "./page.js";
import { needWords, wordMarkup } from "./words.js";

/** Only the page's own files pass through it. */
const OWN_MARKUP = { createHTML: (/** @type {string} */ markup) => markup };
/** @type {typeof OWN_MARKUP | undefined} */
let policy;

/**
 * Puts a feature's parts into the page: each into the part that its `data-into` names, or the body.
 * @type {(markup: string, styles?: string) => void}
 */
export function furnish(markup, styles) {
  policy ??= Reflect.get(window, "trustedTypes")?.createPolicy("lowbit-sudoku", OWN_MARKUP);
  const { content } = make("template", { innerHTML: policy?.createHTML(markup) ?? markup });
  for (const node of [...content.children]) {
    const into = node.getAttribute("data-into");
    (into ? part(into) : document.body).append(node);
  }
  if (!styles) return;
  // A strict policy allows only a constructed sheet, which Safari lacks before 16.4.
  if (!document.adoptedStyleSheets) return document.head.append(make("style", {}, styles));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets.push(sheet);
}

/**
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {string[]} areas The files of `locales` that it speaks from, beside `page`.
 */
export async function feature(load, ...areas) {
  const [module] = await Promise.all([onDemand(load), needWords(areas)]);
  wordMarkup();
  return module;
}

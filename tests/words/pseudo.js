// A pseudo-locale for browser tests: English with every letter accented. It takes the place of
// Chinese, so a text in plain letters has bypassed the catalogue, or was asked for in English.

import { serialize, Transformer } from "@fluent/syntax";
import { textModule } from "../../tools/build/assets.js";
import { CATALOGUE_FILE, resourceOf } from "../../tools/build/catalogues.js";

export const PSEUDO_LANGUAGE = "zh";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/** An English text as the pseudo-locale writes it. */
export const pseudo = (text) =>
  text.replace(/\\[uU][\da-fA-F]{4,6}|[a-z]/gi, (plain) => ACCENTED[PLAIN.indexOf(plain)] ?? plain);

class Accents extends Transformer {
  visitTextElement(node) {
    return Object.assign(node, { value: pseudo(node.value) });
  }

  visitStringLiteral(node) {
    return this.visitTextElement(node);
  }
}

/** For a Playwright page or context. A service worker would answer first, so block those. */
export function usePseudoLocale(target) {
  const isStandIn = ({ pathname }) => CATALOGUE_FILE.exec(pathname)?.[1] === PSEUDO_LANGUAGE;
  return target.route(isStandIn, (route) => {
    const [, , area] = CATALOGUE_FILE.exec(route.request().url());
    const source = serialize(new Accents().visit(resourceOf("en", area)), {});
    return route.fulfill({ contentType: "text/javascript", body: textModule(source) });
  });
}

/**
 * The texts and labels of a page, shown or not, with two plain letters in a row. What is the same
 * in every language, such as a name or a command, is marked `translate="no"`.
 */
export function plainWords(page) {
  return page.evaluate(() => {
    const LABELS = /^(aria-(label|(role)?description|valuetext)|title|alt|placeholder|label)$/;
    const found = new Set();
    const visit = (node) => {
      if (node.matches?.("script, style, noscript, textarea, [translate=no]")) return;
      const labels = [...(node.attributes ?? [])].filter(({ name }) => LABELS.test(name));
      const texts = node instanceof Text ? [node.data] : labels.map(({ value }) => value);
      for (const text of texts) if (/[a-z]{2}/i.test(text)) found.add(text.trim());
      for (const child of [...node.childNodes, node.shadowRoot]) if (child) visit(child);
    };
    visit(document.documentElement);
    return [...found];
  });
}

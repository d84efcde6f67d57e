// The language of a node: its nearest `lang`, across shadow roots.

import { languageOf } from "../../wasm/runtime.js";

/**
 * @param {Element} node
 * @param {MutationObserver} [observer] Is told of any `lang` that could change the answer.
 * @returns {string}
 */
export function languageAt(node, observer) {
  const root = node.getRootNode();
  observer?.observe(root, { subtree: true, attributeFilter: ["lang"] });
  const outer = root instanceof ShadowRoot ? languageAt(root.host, observer) : languageOf();
  const tag = node.closest("[lang]")?.getAttribute("lang");
  return tag ? languageOf(tag) : outer;
}

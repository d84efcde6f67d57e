// Builds DOM without parsing HTML, so that text stays text and Trusted Types has nothing to refuse.

/** @import { Button } from "../modes/face.js" */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes that differ. `false`, `null` and `undefined` remove one.
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value == null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const node = set(document.createElement(tag), attributes);
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  node.append(...children);
  return node;
}

/**
 * Leaves equal text alone: a live region would announce it again.
 * @param {Node} node
 * @param {string} text
 */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(d: string) => Element} */
export const icon = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

/**
 * Other buttons make a new row, so that no node ever moves. The focus stays with its name or place.
 * @param {HTMLElement} parent
 * @param {Button[]} buttons
 * @param {Attributes} [attributes]
 */
export function renderButtons(parent, buttons, attributes) {
  const nodes = /** @type {HTMLCollectionOf<HTMLButtonElement>} */ (parent.children);
  const old = [...nodes];
  if (old.length !== buttons.length || old.some(({ name }, at) => name !== buttons[at].name)) {
    const focused = old.findIndex((node) => node.matches(":focus"));
    const fresh = buttons.map(({ name, icon: d }) =>
      html(
        "button",
        { type: "button", part: "button", name, ...attributes },
        d ? icon(d) : "",
        html("span"),
      ),
    );
    parent.replaceChildren(...fresh);
    const heir = fresh.find(({ name }) => name === old[focused]?.name) ?? fresh[focused];
    heir?.focus({ preventScroll: true });
  }
  buttons.forEach(({ label, run, look, disabled, pressed }, index) => {
    const node = nodes[index];
    const unseen = look === "bare" && label;
    write(/** @type {Node} */ (node.lastChild), unseen ? "" : label);
    // Unlike `disabled`, `aria-disabled` lets a button keep the focus.
    set(node, {
      class: look,
      title: unseen,
      "aria-label": unseen,
      "aria-disabled": disabled && "true",
      "aria-pressed": pressed?.toString(),
    });
    node.onclick = () => void (disabled || run());
  });
}

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();
/** @type {WeakMap<Node, string[]>} */
const adopted = new WeakMap();

/**
 * Styles a node's shadow root, once. A strict CSP allows a constructed sheet, which Safari lacks
 * before 16.4.
 * @param {Node} node
 * @param {string} [css]
 */
export function adopt(node, css) {
  const root = /** @type {ShadowRoot} */ (node.getRootNode());
  const own = adopted.get(root) ?? [];
  if (!css || own.includes(css)) return;
  adopted.set(root, [...own, css]);
  if (!root.adoptedStyleSheets) return root.append(html("style", {}, css));
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  root.adoptedStyleSheets.push(sheet);
}

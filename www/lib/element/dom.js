// Builds DOM without parsing HTML, so that text stays text and Trusted Types has nothing to refuse.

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
 * @param {Attributes} attributes
 * @param {() => unknown} press
 * @param {(Node | string)[]} children
 */
export function button(attributes, press, ...children) {
  const node = html("button", { type: "button", part: "button", ...attributes }, ...children);
  // Unlike `disabled`, `aria-disabled` lets a button keep the focus.
  node.onclick = () => node.getAttribute("aria-disabled") || press();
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

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Styles a shadow root. A strict CSP allows a constructed sheet, which Safari lacks before 16.4.
 * @param {ShadowRoot} root
 * @param {string} css
 */
export function adopt(root, css) {
  if (!root.adoptedStyleSheets) return root.append(html("style", {}, css));
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

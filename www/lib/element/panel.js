// What the panels share. One at a time takes the keypad's place, and each loads on first use.

import { adopt, html } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Model } from "./model.js" */

/**
 * @typedef {object} Panel
 * @property {Model} model
 * @property {Board} board
 * @property {HTMLElement} node
 * @property {() => void} [render] Of the open panel: follows the model.
 * @property {() => void} [close] Of the open panel.
 */

const STYLES = /* css */ `
.panel, .fields { display: grid; gap: .625rem; }
[data-panel] .report .actions { display: none; }
[data-panel] .report { flex: none; min-height: 4.25rem; }
.fields { grid-template-columns: repeat(3, minmax(0, 1fr)); align-items: end; }
.panel label { display: grid; gap: .125rem; color: var(--soft); font-size: .8125rem; }
.panel label:has([type=checkbox]) {
  display: flex; align-items: center; gap: .375rem; min-height: 2.5rem;
  color: var(--ink); font-size: .875rem;
}
.panel p { margin: 0; color: var(--soft); font-size: .8125rem; }
.panel :is(select, textarea, [type=number]) {
  width: 100%; min-height: 2.5rem; padding: 0 .5rem; border: 1px solid var(--line);
  border-radius: .625rem; background: var(--paper); color: var(--ink);
  font: inherit; font-size: 1rem;
}
.panel textarea {
  padding: .5rem; resize: vertical;
  font-family: ui-monospace, Menlo, Consolas, "Liberation Mono", monospace;
}
.panel [type=checkbox] { flex: none; width: 1.25rem; height: 1.25rem; margin: 0; accent-color: var(--accent); }
.panel .actions { align-items: end; }
.panel .actions label { flex: 1; min-width: 4rem; }
.drawing input { touch-action: none !important; cursor: crosshair !important; }
`;

/**
 * @param {Panel} panel
 * @param {Node[]} content
 * @param {{ render?: () => void, closed?: () => void }} [hooks]
 */
export function show(panel, content, { render, closed } = {}) {
  const { node, model, board } = panel;
  panel.close?.();
  adopt(/** @type {ShadowRoot} */ (node.getRootNode()), STYLES);
  node.replaceChildren(...content);
  panel.render = render;
  panel.close = () => {
    if (node.matches(":focus-within")) board.inputs[model.cursor].focus({ preventScroll: true });
    node.replaceChildren();
    panel.render = panel.close = undefined;
    closed?.();
    model.update({});
  };
  model.update({});
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => html("label", {}, html("span", {}, label), control);

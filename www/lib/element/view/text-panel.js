// A box for a puzzle as text. A paste that cannot be read lands here, to be mended.

import { button } from "../modes/face.js";
import { adopt, html, renderButtons, set } from "./dom.js";

/** @import { Session } from "../session.js" */

const STYLES = /* css */ `
.text { display: grid; grid-template: minmax(0, 1fr) auto / 100%; gap: .25rem; min-height: 0; }
textarea { padding: .25rem .5rem; resize: none; font-family: ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
::placeholder { color: var(--soft); font-family: system-ui, sans-serif; opacity: 1; }
`;

/** A shorter paste mends the text; one this long is another try at the whole puzzle. */
const SHORTEST_PUZZLE = 16;

/**
 * @param {Session} session
 * @param {string} typed
 * @param {unknown} [error] Why it was refused. Its line and column, if any, place the caret.
 */
export function openText(session, typed, error) {
  const { text, listener } = session;
  const box = html("textarea", { spellcheck: "false", autocapitalize: "off" });
  box.value = typed;
  box.onpaste = (event) => {
    const data = event.clipboardData;
    const pasted = (data?.getData("text/plain") || data?.getData("text/uri-list")) ?? "";
    const coversAll = box.selectionEnd - box.selectionStart === box.value.length;
    const isWhole = pasted.length >= Math.max(SHORTEST_PUZZLE, Math.min(81, box.value.length / 2));
    if (!data || !(coversAll || isWhole)) return;
    event.preventDefault();
    listener.load(data);
  };
  const picker = html("input", { type: "file", hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) listener.load(picker.files[0]);
    picker.value = "";
  };
  const cancel = () => session.errand() && session.update({ panel: undefined });
  const actions = html("div", { class: "actions" });
  const node = html("div", { class: "text" }, box, actions, picker);
  let isNew = true;

  function render() {
    const label = text("element-text-label");
    set(box, { "aria-label": label, placeholder: label });
    renderButtons(actions, [
      button("read", text("element-read"), () => listener.load(box.value), { look: "primary" }),
      button("file", text("element-open-file"), () => picker.click()),
      button("cancel", text("element-cancel"), cancel),
    ]);
    if (!isNew) return;
    isNew = false;
    adopt(node, STYLES);
    const { line = 1, column } = Object(error);
    const lines = box.value.split("\n").slice(0, line - 1);
    const start = lines.reduce((sum, { length }) => sum + length + 1, 0);
    box.focus();
    if (column) box.setSelectionRange(start + column - 1, start + column);
  }
  if (!session.locked) session.update({ panel: { node, render } });
}

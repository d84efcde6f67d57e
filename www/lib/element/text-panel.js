// A box for a puzzle as text. A paste that cannot be read lands here, to be mended.

import { button, html } from "./dom.js";
import { field, show } from "./panel.js";

/** @import { Panel } from "./panel.js" */

/**
 * @param {Panel} panel
 * @param {string} typed
 * @param {unknown} error Its line and column, if any, place the caret.
 * @param {(source: string | Blob | DataTransfer) => unknown} load
 */
export function openText(panel, typed, error, load) {
  const { model } = panel;
  const { text } = model;
  const box = html("textarea", { rows: 5, spellcheck: "false", autocapitalize: "off" });
  box.value = typed;
  box.onpaste = (event) => {
    const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
    if (!replacesAll || !event.clipboardData) return;
    event.preventDefault();
    load(event.clipboardData);
  };
  const picker = html("input", { type: "file", hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) load(picker.files[0]);
    picker.value = "";
  };
  const cancel = () => {
    panel.close?.();
    model.errand();
  };
  const actions = html(
    "div",
    { class: "actions" },
    button({ class: "primary" }, () => load(box.value), text("read")),
    button({}, () => picker.click(), text("openFile")),
    button({}, cancel, text("cancel")),
  );
  show(panel, [field(text("textLabel"), box), actions, picker]);

  const { line = 1, column } = Object(error);
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  if (column) box.setSelectionRange(start + column - 1, start + column);
}

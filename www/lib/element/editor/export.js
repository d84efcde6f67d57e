// Writes the puzzle for other programs. One that lacks a rule is refused, and the verdict says which.

import { format } from "../../index.js";
import { button } from "../modes/face.js";
import { withoutProgress } from "../state/puzzle.js";
import { html, renderButtons, set, write } from "../view/dom.js";

/** @import { Puzzle, Style } from "../../types.js" */
/** @import { Panel } from "../modes/face.js" */
/** @import { Session } from "../session.js" */

const TARGETS = { fpuzzles: "f-puzzles", sudokupad: "SudokuPad", iss: "ISS" };

/** @type {(session: Session) => Panel} */
export function exporter(session) {
  const { text, wording } = session;
  const targets = html("div", { class: "actions", translate: "no" });
  const box = html("input", { type: "text", readonly: true });
  const link = html("a", { target: "_blank", rel: "noopener" });
  const result = html("div", { class: "written" }, box, link);
  /** @type {{ puzzle: Puzzle, style: string, written: string } | undefined} */
  let last;
  box.onfocus = () => box.select();

  /** @type {(style: string, target: string) => Promise<void>} */
  async function send(style, target) {
    const { puzzle } = session.state;
    const signal = session.errand();
    last = undefined;
    try {
      const options = { signal, language: wording.language };
      const written = await format(withoutProgress(puzzle), /** @type {Style} */ (style), options);
      last = { puzzle, style, written };
      const isCopied = await navigator.clipboard?.writeText(written).then(
        () => true,
        () => false,
      );
      const said = () =>
        isCopied ? text("element-exported", { target }) : text("element-copy-below", { target });
      if (!signal.aborted)
        session.update({ aside: () => ({ tone: "good", message: said(), note: "" }) });
    } catch (error) {
      if (!signal.aborted) session.fail(error);
    }
  }

  function render() {
    const { style, written = "" } = (last?.puzzle === session.state.puzzle && last) || {};
    const buttons = Object.entries(TARGETS).map(([name, label]) =>
      button(name, label, () => send(name, label), { pressed: name === style }),
    );
    renderButtons(targets, buttons);
    result.hidden = !written;
    if (box.value !== written) box.value = written;
    set(box, { "aria-label": text("element-exported-text") });
    const href = written.startsWith("https://") && written;
    write(set(link, { href, hidden: !href }), text("element-open-link"));
  }
  return { node: html("div", { hidden: true }, targets, result), render };
}

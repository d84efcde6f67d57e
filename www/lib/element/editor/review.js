// The clues of a puzzle as a list, to see or remove each, and what a setter does with the whole.

import { button } from "../modes/face.js";
import { placeOf } from "../state/puzzle.js";
import { cluesOf, groupsOf, ruleKeysOf, typedOf } from "../tools/clues.js";
import { html, renderButtons, set, write } from "../view/dom.js";
import { exporter } from "./export.js";
import { findSpares, sparesOf } from "./spares.js";

/** @import { Panel } from "../modes/face.js" */
/** @import { Session } from "../session.js" */
/** @import { Catalogue } from "./catalogue.js" */

/** @type {(session: Session, catalogue: Catalogue) => Panel} */
export function review(session, catalogue) {
  const { text, act, wording } = session;
  const exporting = exporter(session);
  const actions = html("div", { class: "actions" });
  const rows = html("ul");
  const empty = html("p", { role: "note" });
  const list = html("div", { class: "choices" }, exporting.node, rows, empty);
  const node = html("div", { class: "drawer review" }, actions, list);
  /** @type {unknown[]} */
  let drawn = [];

  /** @type {(key: string, clue: unknown, index: number) => HTMLElement} */
  function row(key, clue, index) {
    const { puzzle } = session.state;
    const cells = groupsOf(clue).flat();
    const { name, meaning } = catalogue.describe(key);
    const place = cells.length ? text("element-short-cell", placeOf(puzzle, cells[0])) : "";
    const title = [name, typedOf(clue), place && `· ${place}`].filter(Boolean).join(" ");
    const show = html("button", { type: "button", part: "button" }, html("span", {}, title));
    if (sparesOf(puzzle)?.rules.some((it) => it.rule === key && it.index === index))
      show.append(html("small", {}, text("element-spare")));
    show.onclick = () => {
      const aside = () => ({ note: meaning, spots: cells });
      session.update({ aside });
    };
    const label = text("element-remove-clue", { clue: title });
    const remove = html("button", { type: "button", part: "button", "aria-label": label }, "×");
    remove.onclick = () => act({ type: "removeClue", key, index });
    return html("li", { "data-clue": `${key} ${index}` }, show, remove);
  }

  function render() {
    const { puzzle } = session.state;
    const from = [puzzle.rules, sparesOf(puzzle), wording.edition, catalogue.isReady];
    if (catalogue.isReady && from.some((part, at) => part !== drawn[at])) {
      const focused = [...rows.children].findIndex((it) => it.matches(":focus-within"));
      const all = ruleKeysOf(puzzle).flatMap((key) =>
        cluesOf(puzzle, key).map((clue, index) => row(key, clue, index)),
      );
      rows.replaceChildren(...all);
      all[Math.min(focused, all.length - 1)]?.querySelector("button")?.focus();
      write(empty, all.length ? "" : text("element-no-clues"));
      set(rows, { "aria-label": text("element-list") });
    }
    drawn = from;
    const toggle = () => {
      exporting.node.hidden = !exporting.node.hidden;
      list.scrollTop = 0;
      session.update();
    };
    const pressed = !exporting.node.hidden;
    const buttons = [
      button("spares", text("element-find-spares"), () => findSpares(session)),
      button("export", text("element-export"), toggle, { look: "last", pressed }),
    ];
    renderButtons(actions, catalogue.isReady ? buttons : []);
    exporting.render();
  }
  return { node, render };
}

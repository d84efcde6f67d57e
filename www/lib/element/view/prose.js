// The rules in words that came with a puzzle, what those on the board mean, and what was made of its drawings.

import { adopt, html, set, write } from "./dom.js";
import { meanings } from "./meanings.js";

/** @import { Session } from "../session.js" */

// Beside the board they stand under the verdict. A phone has no room, and shows them over the board.
const STYLES = /* css */ `
.prose { overflow: hidden auto; scrollbar-width: thin; color: var(--ink); font-size: .875rem; white-space: pre-line; overflow-wrap: anywhere; }
.prose p { margin: 0 0 .5rem; }
.prose p:empty, .side > .prose, .sheet > .prose:not(.open) { display: none; }
.prose p:last-child, .prose p:not(:empty) ~ p { color: var(--soft); }
.sheet:has(> .prose) { position: relative; }
.sheet > .prose {
  position: absolute; inset: -1rem 0 1.25rem -.375rem; z-index: 2; padding: .75rem;
  border: 1px solid var(--line); border-radius: .5rem; background: var(--paper);
}
.foot .words { position: relative; flex: none; height: 1.125rem; padding: 0 .375rem; overflow: visible; border-radius: .25rem; font-size: inherit; }
.foot .words::after { content: ""; position: absolute; inset: -.125rem 0 -.75rem; }
@media screen {
  @container (min-width: 38rem) {
    .side > .prose { display: block; flex: 1; min-height: 3.5rem; contain: size; }
    .sheet > .prose, .foot .words { display: none; }
  }
}
@media print {
  .sheet > .prose.prose { display: block; position: static; border: 0; padding: .5rem 0; }
  .foot .words { display: none; }
}
`;

/**
 * @param {HTMLElement} sheet
 * @param {HTMLElement} _grid
 * @returns {(session: Session) => void}
 */
export function mount(sheet, _grid) {
  const panel = () =>
    html(
      "div",
      { class: "prose", part: "prose", role: "note", tabindex: 0 },
      html("p"),
      html("p"),
      html("p"),
    );
  const panels = [panel(), panel()];
  const toggle = html("button", { type: "button", class: "words", name: "prose", part: "button" });
  /** @param {boolean} open */
  const show = (open) =>
    set(toggle, { "aria-pressed": String(panels[0].classList.toggle("open", open)) });
  toggle.onclick = () => show(!panels[0].classList.contains("open"));
  sheet.onkeydown = ({ key }) => void (key === "Escape" && show(false));
  sheet.append(panels[0]);
  sheet.querySelector("#caption")?.after(toggle);
  sheet.parentElement?.querySelector(".actions")?.after(panels[1]);
  adopt(sheet, STYLES);

  let serial = -1;
  return (session) => {
    const { state, text } = session;
    const meant = meanings(session);
    const { prose = "", inferred = [] } = state.puzzle;
    const isEmpty = !prose.trim() && !meant && !inferred.length;
    if (state.serial !== serial) show(false);
    serial = state.serial;
    const label = text("element-prose");
    write(set(toggle, { hidden: isEmpty }), label);
    for (const node of panels) {
      set(node, { hidden: isEmpty, "aria-label": label });
      write(node.children[0], prose.trim());
      write(node.children[1], meant);
      write(node.children[2], inferred.length ? text("element-inferred", { rules: inferred }) : "");
    }
  };
}

// Shows overlapping grids whole, or the one that the user is working in. On a phone the cells of a
// whole Samurai are too small to hit, so a tap on it leads into a grid.

import { placeOf, same, widthOf } from "../state/puzzle.js";
import { cursorOf } from "../state/state.js";
import { adopt, html, set, write } from "./dom.js";
import { sceneOf } from "./picture.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { Session } from "../session.js" */

/** @typedef {[top: number, left: number]} Corner */

/** In pixels. A tap on a smaller cell enlarges its grid. */
const SMALLEST_TARGET = 24;

const STYLES = /* css */ `
.board > .lens { overflow: clip; }
.lens > * { position: absolute; inset: 0; width: 100%; height: 100%; }
.board.overlaps { --cell: calc(100cqw / var(--size)); }
.overlaps .lens { overflow-clip-margin: 1px; }
.overlaps .lens > * {
  inset: calc(var(--cell) * var(--top) * -1) auto auto calc(var(--cell) * var(--left) * -1);
  width: calc(var(--cell) * var(--wide)); height: calc(var(--cell) * var(--high));
}
.overlaps:not(.near) .lens { overflow: visible; }
.board.overlaps > .rows { height: calc(var(--cell) * min(var(--high), var(--size))); }
.board.overlaps > .columns { width: calc(var(--cell) * min(var(--wide), var(--size))); }
.board.overlaps { background: none; }
.overlaps [role=gridcell]:has(input:not([hidden])) { background: var(--paper); }
.overlaps .lens > svg { z-index: 1; }
.overlaps .lens > svg:first-child { opacity: .6; }
.overlaps.crowded span:not(.here, :nth-child(3n + 2)) { visibility: hidden; }
.foot .zoom { position: relative; flex: none; height: 1.125rem; padding: 0 .375rem; overflow: visible; border-radius: .25rem; font-size: inherit; }
.foot .zoom::after { content: ""; position: absolute; inset: -.125rem 0 -.75rem; }
@media print {
  .board.overlaps { --size: max(var(--wide), var(--high)) !important; --top: 0 !important; --left: 0 !important; }
  .foot .zoom { display: none; }
}
`;

/** @type {(puzzle: Puzzle, corner: Corner, cell: number) => boolean} */
function holds(puzzle, [top, left], cell) {
  const { row, column } = placeOf(puzzle, cell);
  return [row - top, column - left].every((place) => place >= 1 && place <= puzzle.size);
}

/** @type {(session: Session) => number[]} The cells that the words beside the board speak of. */
function subjectOf(session) {
  const { cells = [], units = [], placements = [] } = sceneOf(session)?.step ?? {};
  const placed = placements.map(({ cell }) => cell);
  const spots = session.aside?.().spots ?? [];
  return [...cells, ...units.flatMap((unit) => unit.cells), ...placed, ...spots];
}

/**
 * @param {HTMLElement} sheet
 * @param {HTMLElement} grid
 * @returns {(session: Session) => void}
 */
export function mount(sheet, grid) {
  const board = /** @type {HTMLElement} */ (grid.parentElement);
  const focused = /** @type {HTMLElement | null} */ (grid.querySelector(":focus"));
  const layers = [...board.children];
  const labels = layers.filter((layer) => layer.matches(".rows, .columns"));
  board.prepend(html("div", { class: "lens" }, ...layers.filter((it) => !labels.includes(it))));
  focused?.focus({ preventScroll: true });
  const zoom = html("button", { type: "button", class: "zoom", name: "zoom", part: "button" });
  zoom.onmousedown = (event) => event.preventDefault();
  sheet.querySelector("#caption")?.after(zoom);
  adopt(sheet, STYLES);

  let isNear = false;
  /** @type {Corner | undefined} The grid last enlarged. It stays for as long as it serves. */
  let last;
  let serial = -1;
  /** @type {((near: boolean) => void) | undefined} */
  let turn;
  zoom.onclick = () => turn?.(!isNear);
  grid.addEventListener("click", ({ target, detail }) => {
    const isSmall = /** @type {Element} */ (target).getBoundingClientRect().width < SMALLEST_TARGET;
    if (detail && isSmall && target instanceof HTMLInputElement) turn?.(true);
  });

  return (session) => {
    const { state, text } = session;
    const { puzzle } = state;
    const { grids, size } = puzzle;
    if (state.serial !== serial) [isNear, last, serial] = [false, undefined, state.serial];
    turn = (near) => {
      isNear = near;
      session.update();
    };
    zoom.hidden = !grids;
    board.classList.toggle("overlaps", Boolean(grids));
    if (!grids) return;

    const subject = subjectOf(session);
    const wanted = subject.length ? subject : [cursorOf(state)];
    const serving = grids.filter((grid) => wanted.every((cell) => holds(puzzle, grid, cell)));
    // What no one grid holds is shown on the whole board.
    const corner = isNear ? (serving.find((grid) => same(grid, last)) ?? serving[0]) : undefined;
    last = corner ?? last;
    const wide = widthOf(puzzle);
    const high = puzzle.givens.length / wide;
    // A rim of the neighbours shows where the grid lies, and a tap on it leads into them.
    const side = corner ? Math.min(size + 2, wide, high) : Math.max(wide, high);
    const [top, left] = [high, wide].map((length, way) =>
      corner ? Math.max(0, Math.min(corner[way] - 1, length - side)) : 0,
    );
    for (const [name, value] of Object.entries({ size: side, wide, high, top, left })) {
      board.style.setProperty(`--${name}`, String(value));
    }
    board.classList.toggle("near", Boolean(corner));
    board.classList.toggle("crowded", side > 21);
    [top, left].forEach((first, way) => {
      for (const [at, label] of [...labels[way].children].entries()) {
        set(label, { hidden: at < first || at >= first + side });
      }
    });
    write(zoom, isNear ? text("element-whole-board") : text("element-one-grid"));
  };
}

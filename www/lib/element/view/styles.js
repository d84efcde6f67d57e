// Under the board every row has a fixed height, so that no control moves. On a screen of 360×620
// they leave the host 44 pixels.

export const STYLES = /* css */ `
:host { display: block; max-width: 28rem; isolation: isolate; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.frame, .frame > div { height: 100%; min-height: inherit; }
/* A container has no width of its own, so an empty column gives the element one. The container
   itself stays a block: as a grid item it is styled anew at each pass of every layout. */
.frame::before { content: ""; display: grid; grid-template-columns: minmax(4rem, 28rem); }
.frame > div { container-type: inline-size; }
.probe {
  position: absolute; transition: 1ms;
  color: color-mix(in srgb, var(--sudoku-ink, currentcolor) 100%, red);
  background-color: color-mix(in srgb, var(--sudoku-paper) 100%, red);
  border-color: color-mix(in srgb, var(--sudoku-background, transparent) 100%, red);
}
.solver {
  /* Of each pair of colours, the one is left whose switch is unset. The other switch is empty. */
  --light: initial; --dark: ;
  --back: var(--sudoku-background, var(--light, #f7f5f0) var(--dark, #14171d));
  --paper: var(--sudoku-paper, var(--light, #fff) var(--dark, #1e232c));
  --ink: var(--sudoku-ink, var(--light, #1d2330) var(--dark, #e9ecf2));
  --accent: var(--sudoku-accent, var(--light, #2456c7) var(--dark, #8fb4ff));
  --bad: var(--sudoku-error, var(--light, #b9261c) var(--dark, #ff9c92));
  --good: var(--light, #17754a) var(--dark, #63cf9a);
  --warm: var(--light, #955400) var(--dark, #f0bd62);
  --glow: var(--light, #ffbf0057) var(--dark, #e0a40040);
  --soft: color-mix(in srgb, var(--ink) 72%, var(--paper));
  --line: color-mix(in srgb, var(--ink) 20%, var(--paper));
  --tint: color-mix(in srgb, var(--accent) 13%, transparent);
  /* The height left on a screen by a board of full width, the least controls and a header. */
  --spare: calc(100svh - 100cqw - 16.75rem);
  --keys: clamp(5rem, 5rem + var(--spare) / 4, 7rem);
  display: flex; flex-direction: column; height: 100%; min-height: inherit; padding: 1rem .5rem .25rem;
  border-radius: .75rem; background: var(--back); color: var(--ink);
  font-size: 1rem; line-height: 1.25; text-align: start;
  color-scheme: var(--light, light) var(--dark, dark);
  -webkit-tap-highlight-color: transparent;
}
@media screen {
  .solver[data-scheme=dark] { --light: ; --dark: initial; }
  @media (prefers-color-scheme: dark) { .solver:not([data-scheme]) { --light: ; --dark: initial; } }
}

.sheet { align-self: center; width: min(100%, max(min(21rem, 88cqw), 100svh - 17.75rem)); padding: 0 .375rem 0 .625rem; }
.board {
  position: relative; aspect-ratio: 1; container-type: inline-size; direction: ltr;
  background: var(--paper);
  /* Clues outside the grid shrink it in its place. */
  scale: calc(var(--size) / (var(--size) + 2 * var(--margin)));
  --beside: calc(-1rem - 100% * var(--margin) / var(--size));
}
.board > * { position: absolute; inset: 0; width: 100%; height: 100%; }
.board svg { overflow: visible; pointer-events: none; fill: none; }
.board > :is(.rows, .columns) { display: flex; color: var(--soft); font-size: clamp(.5rem, 17cqw / var(--size), .75rem); }
.board > .rows { flex-direction: column; left: var(--beside); width: 1rem; }
.board > .columns { top: var(--beside); height: 1rem; }
.board span { flex: 1; display: grid; place-content: center; min-width: 0; min-height: 0; }
.here { color: var(--accent); font-weight: 700; }
[role=grid], [role=row] { display: flex; }
[role=grid] { flex-direction: column; }
[role=row], [role=gridcell] { flex: 1; contain: size layout; }
[role=grid] input {
  display: block; width: 100%; height: 100%; margin: 0; padding: 0; border: 0; border-radius: 0;
  background: none; color: var(--accent); caret-color: transparent; cursor: pointer;
  font: inherit; font-size: max(16px, 57cqw / min(var(--size), 9)); font-weight: 400;
  text-align: center; touch-action: manipulation; outline-offset: -4px;
}
/* iOS zooms in on a field under 16 pixels, so a small cell is a large one scaled down. */
.large [role=grid] { overflow: clip; }
.large [role=grid] input {
  position: absolute; width: calc(100cqw / 9); height: calc(100cqw / 9);
  transform: scale(calc(9 / var(--size))); transform-origin: 0 0;
}
[role=grid] input:not([part]) { display: none; }
[role=grid] input::selection { background: transparent; }
[role=grid] .given { color: var(--ink); font-weight: 700; }
[role=grid] .entry { font-style: italic; font-weight: 500; }
[role=grid] :is(.cursor, .unit) { background: var(--tint); }
[role=grid] :is(.spot, .chosen, .differs) { background: var(--glow); }
[role=grid] .cursor { box-shadow: inset 0 0 0 2px color-mix(in srgb, var(--accent) 55%, transparent); }
[role=grid] .differs { color: var(--ink); text-decoration: underline 2px; }
[role=grid] .suspect { outline: 1.5px dashed var(--warm); }
[role=grid] :is(.clash, .wrong) {
  color: var(--bad); background: color-mix(in srgb, var(--bad) 12%, transparent);
  outline: 2px solid var(--bad);
}
[role=grid] .wrong { text-decoration: line-through 2px; }
[role=grid] input:focus { box-shadow: inset 0 0 0 3px var(--accent); }
[role=grid] input:focus:not(.suspect, .clash, .wrong) { outline: 3px solid transparent; }
.board :is(path, rect):not(.painted) { vector-effect: non-scaling-stroke; }
.thin { stroke: var(--line); shape-rendering: crispEdges; }
.thick { stroke: var(--soft); stroke-width: 2; stroke-linecap: square; shape-rendering: crispEdges; }
.guide { stroke: var(--soft); stroke-width: 2; opacity: .35; }
.dashed { stroke: var(--soft); stroke-dasharray: 3 2; }
.shade { fill: var(--ink); opacity: .1; }
.painted { stroke-linecap: round; stroke-linejoin: round; text-anchor: middle; }
.label {
  font-weight: 600; fill: var(--ink);
  stroke: var(--paper); stroke-width: 9; stroke-linejoin: round; paint-order: stroke;
}
.mark { fill: var(--soft); text-anchor: middle; }
.foot {
  display: flex; align-items: center; gap: .5rem; height: 1.125rem; color: var(--soft);
  font-size: clamp(.6875rem, 2.5cqw, .8125rem); font-variant-numeric: tabular-nums;
}
#caption { flex: 1; margin: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
[role=timer] { min-width: 4em; text-align: end; font-weight: 600; }

.side { flex: 1; display: flex; flex-direction: column; gap: .25rem; min-width: 0; }
[data-wordless] { visibility: hidden; }
.verdict {
  position: relative; flex: 1; min-height: clamp(3.25rem, 3.25rem + var(--spare) / 4, 5rem); contain: size;
  overflow: hidden auto; scrollbar-width: thin; margin: 0; padding-inline-start: 1.625rem;
  color: var(--soft); font-size: clamp(.8125rem, .8125rem + var(--spare) / 40, 1rem); line-height: 1.3; overflow-wrap: anywhere;
}
.verdict[tabindex] { box-shadow: inset 0 -.625rem .375rem -.625rem var(--soft); }
strong { color: var(--ink); font-weight: 600; }
.note { display: block; }
.icon {
  flex: none; width: 1.25rem; height: 1.25rem; fill: none; stroke: currentColor; stroke-width: 1.7;
  stroke-linecap: round; stroke-linejoin: round;
}
.verdict .icon {
  position: absolute; inset-inline-start: .125rem; top: .05em; width: 1.2em; height: 1.2em;
  border-radius: 50%; background: var(--hue); color: var(--back); stroke-width: 2.6;
}
[data-tone=plain] { --hue: var(--soft); }
[data-tone=good] { --hue: var(--good); }
[data-tone=open] { --hue: var(--warm); }
[data-tone=bad] { --hue: var(--bad); }

button, select, textarea, [type=number] {
  min-width: 0; border: 1px solid var(--line); border-radius: .5rem;
  background: var(--paper); color: var(--ink); font: inherit; font-size: max(1rem, 16px);
}
button {
  display: flex; align-items: center; justify-content: center; gap: .25rem; padding: 0 .25rem;
  overflow: hidden; font-size: .8125rem; font-weight: 500; line-height: 1.1;
  cursor: pointer; touch-action: manipulation; user-select: none; -webkit-user-select: none;
}
.side :focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
button:active, button[aria-pressed=true] { background: var(--tint); }
button[aria-pressed=true] { border-color: var(--accent); box-shadow: inset 0 -2px var(--accent); }
button.primary { border-color: var(--accent); background: var(--accent); color: var(--paper); }
button.primary:focus-visible { outline-color: var(--paper); outline-offset: -4px; }
button[aria-disabled] { opacity: .4; cursor: default; }
@media (hover: hover) { button:hover:not([aria-disabled]) { border-color: var(--accent); } }

.actions { display: flex; flex-wrap: wrap; gap: .25rem; min-height: 2.25rem; }
.actions > span { display: contents; }
.actions :is(button, .field) { flex: 0 0 calc((100% - .5rem) / 3 - .02px); height: 2.25rem; }
.actions :is(.wide, .field:has(select)) { flex-basis: calc((200% - .25rem) / 3 - .02px); }
.actions .last { margin-inline-start: auto; }

.pad { display: contents; }
.keys { display: flex; gap: .25rem; height: var(--keys); }
.keypad { flex: 1; display: grid; grid-template-columns: repeat(var(--columns), 1fr); grid-auto-rows: 1fr; gap: .25rem; min-width: 0; }
.keypad button { min-height: 0; padding: 0; font-size: 1.25rem; }
.keypad .named { flex-direction: column; gap: 0; font-size: .6875rem; }
.bare { gap: 0; color: var(--soft); }
.keypad [name=erase] { grid-area: 1 / -2; }
.keypad [name=skip] { grid-column: span var(--skip); }
.pens:empty, .panel:empty, [data-panel] > .actions, [data-panel] .keys { display: none; }
.tools { display: flex; margin-top: -.125rem; height: calc(var(--keys) / 4 + 1.25rem); }
.tools button {
  flex: auto; flex-direction: column; gap: .125rem; padding: 0; border-color: transparent;
  background: none; font-size: .6875rem; line-height: 1.2;
}
.tools :is([name=undo], [name=redo]) { flex: 0 0 12%; }
.tools [name=hint] { min-width: 12%; }
.tools button[aria-pressed=true] { background: var(--tint); border-color: transparent; }
.panel { display: grid; grid-template-columns: 100%; height: calc(var(--keys) + 2.5rem); }

@container (min-width: 38rem) {
  .solver { --keys: clamp(7rem, min(27cqw, 100svh - 22rem), 16rem); flex-direction: row; justify-content: center; gap: 3cqw; padding: 1.25rem .5rem .5rem 1rem; height: auto; min-height: 0; }
  .sheet { flex: 0 0 clamp(16rem, 100svh - 7rem, 61%); min-width: 0; align-self: start; padding-right: 0; }
  .foot { height: 1.75rem; }
  .side { gap: clamp(.25rem, 1svh, .5rem); max-width: 26rem; }
  .verdict { flex: none; min-height: clamp(3.5rem, min(15cqw, 30svh - 4rem), 9rem); padding-inline-start: 1.875rem; font-size: clamp(.875rem, 1.7cqw, 1rem); }
  .verdict strong { display: block; margin-bottom: .125rem; font-size: 1.15em; line-height: 1.2; }
  .verdict .icon { top: 0; width: 1.35em; height: 1.35em; }
  .pad > * { order: 1; }
  .keys, .panel { margin-top: auto; }
  .keys { flex-direction: column-reverse; gap: .375rem; height: calc(var(--keys) * .85 + 2.625rem); }
  .keypad { flex: none; grid-template-columns: repeat(var(--side), 1fr) 1fr; gap: .375rem; height: calc(var(--keys) * .85); }
  .keypad button { font-size: clamp(1.125rem, 7cqw / var(--rows), 1.625rem); }
  .keypad [name=skip] { grid-area: 2 / -2 / span calc(var(--rows) - 1); }
  .keypad .named { display: none; }
  .tools { height: clamp(2.5rem, 8svh, 3rem); }
  .tools button { font-size: clamp(.625rem, 1.25cqw, .75rem); }
  .panel { height: calc(var(--keys) * .85 + 2.625rem); }
}
@media (forced-colors: active) {
  .board svg {
    --ink: CanvasText; --soft: CanvasText; --paper: Canvas; --line: #888;
    --accent: LinkText; --bad: CanvasText; --good: CanvasText; --warm: CanvasText;
  }
  [role=grid] .unit { outline: 1px dotted; }
  [role=grid] .chosen { outline: 2px dashed Highlight; }
  [role=grid] :is(.cursor, .spot), button[aria-pressed=true] { outline: 2px solid Highlight; }
  [role=grid] input:focus { outline: 4px solid Highlight; }
  .verdict .icon { background: none; color: CanvasText; border: 1px solid; }
}
@media print {
  .solver { --ink: #000; --soft: #000; --paper: #fff; --accent: #444; --line: #999; background: none; }
  .side, .board > :is(.rows, .columns), [role=timer] { display: none; }
  .sheet { flex: 1; width: 100%; break-inside: avoid; }
  [role=grid] input { background: none !important; box-shadow: none !important; outline: 0 !important; }
  /* A stroke that does not scale has no width in a PDF. */
  .board :is(path, rect):not(.painted) { vector-effect: none; shape-rendering: auto; stroke-width: calc(var(--size) * .2px); }
  .board path.thick:not(.painted) { stroke-width: calc(var(--size) * .5px); }
  .dashed { stroke-dasharray: 7 5; }
  .painted { --line: #ccc; }
}
`;

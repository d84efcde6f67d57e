export const STYLES = /* css */ `
:host { display: block; max-width: 28rem; container-type: inline-size; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.solver {
  --back: var(--sudoku-background, #f7f5f0);
  --paper: var(--sudoku-paper, #fff);
  --ink: var(--sudoku-ink, #1d2330);
  --accent: var(--sudoku-accent, #2456c7);
  --bad: var(--sudoku-error, #b9261c);
  --good: #17754a;
  --warm: #955400;
  --glow: #ffe9a8;
  --soft: color-mix(in srgb, var(--ink) 72%, var(--paper));
  --line: color-mix(in srgb, var(--ink) 20%, var(--paper));
  --tint: color-mix(in srgb, var(--accent) 11%, var(--paper));
  display: flex; flex-direction: column; gap: .5rem; min-height: 100%; padding: .5rem;
  border-radius: .75rem; background: var(--back); color: var(--ink);
  font-size: 1rem; line-height: 1.35; text-align: start; color-scheme: light;
  -webkit-tap-highlight-color: transparent;
}
@media screen and (prefers-color-scheme: dark) {
  .solver {
    --back: var(--sudoku-background, #14171d);
    --paper: var(--sudoku-paper, #1e232c);
    --ink: var(--sudoku-ink, #e9ecf2);
    --accent: var(--sudoku-accent, #8fb4ff);
    --bad: var(--sudoku-error, #ff9c92);
    --good: #63cf9a; --warm: #f0bd62; --glow: #4d411c; color-scheme: dark;
  }
}

.board {
  position: relative; aspect-ratio: 1; container-type: inline-size; direction: ltr;
  background: var(--paper);
}
.board > * { position: absolute; inset: 0; width: 100%; height: 100%; }
.board svg { z-index: 1; overflow: visible; pointer-events: none; fill: none; }
[role=grid], [role=row] { display: flex; }
[role=grid] { flex-direction: column; }
[role=row], [role=gridcell] { flex: 1; min-width: 0; min-height: 0; }
[role=grid] input {
  display: block; width: 100%; height: 100%; margin: 0; padding: 0; border: 0; border-radius: 0;
  background: none; color: var(--accent); caret-color: transparent; cursor: pointer;
  font: inherit; font-size: calc(60cqw / var(--size)); font-weight: 400;
  text-align: center;
  touch-action: manipulation; outline-offset: -3px;
}
.caged [role=grid] input { padding-top: 12%; font-size: calc(50cqw / var(--size)); }
[role=grid] input::selection { background: transparent; }
[role=grid] .given { color: var(--ink); font-weight: 700; }
[role=grid] .entry { font-style: italic; font-weight: 500; }
[role=grid] :is(.cursor, .unit) { background: var(--tint); }
[role=grid] :is(.spot, .chosen, .differs) { background: var(--glow); }
[role=grid] .differs { color: var(--ink); text-decoration: underline 2px; }
[role=grid] :is(.suspect, .chosen) { outline: 1.5px dashed var(--warm); outline-offset: -4px; }
[role=grid] :is(.clash, .wrong) {
  color: var(--bad); background: color-mix(in srgb, var(--bad) 12%, var(--paper));
  outline: 2px solid var(--bad); outline-offset: -4px;
}
[role=grid] .wrong { text-decoration: line-through 2px; }
[role=grid] input:focus { box-shadow: inset 0 0 0 3px var(--accent); }
[role=grid] input:focus:not(.suspect, .chosen, .clash, .wrong) { outline: 3px solid transparent; }
.board path, .board rect { vector-effect: non-scaling-stroke; }
.thin { stroke: var(--line); shape-rendering: crispEdges; }
.thick { stroke: var(--soft); stroke-width: 2; stroke-linecap: square; shape-rendering: crispEdges; }
.diagonal { stroke: var(--soft); stroke-width: 2; opacity: .35; }
.cage { stroke: var(--soft); stroke-dasharray: 3 2; }
.shade { fill: var(--ink); opacity: .1; }
.sum {
  font-weight: 600; fill: var(--ink);
  stroke: var(--paper); stroke-width: 9; stroke-linejoin: round; paint-order: stroke;
}
.mark { fill: var(--soft); text-anchor: middle; }
.token { --hue: var(--accent); }
.token rect { fill: var(--hue); stroke: var(--hue); }
.token .mark { fill: var(--paper); font-weight: 700; }
.token path { stroke: var(--hue); }
.token:is(.off, .out) rect { fill: var(--paper); }
.token:is(.off, .out) .mark { fill: var(--hue); }
.token.out { --hue: var(--bad); }
.token.fin { --hue: var(--warm); }
.token.placed { --hue: var(--good); }
.token.placed rect { stroke-width: 5; }
.link { stroke: var(--warm); stroke-width: 1.5; }
.weak { stroke-dasharray: 4 3; }
.head { fill: var(--warm); stroke: none; }
#caption {
  margin: .25rem 0 0; color: var(--soft); font-size: .8125rem; text-align: center;
  overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
}
#caption:empty, .panel:empty { display: none; }

.side { flex: 1; display: flex; flex-direction: column; gap: .5rem; min-width: 0; }
.report { flex: 1; display: flex; flex-direction: column; gap: .375rem; min-height: 7rem; }
.report p {
  position: relative; flex: 1; margin: 0; padding: .125rem 0; padding-inline-start: 2rem;
  color: var(--soft); font-size: .9375rem; overflow-wrap: anywhere;
}
strong { color: var(--ink); font-weight: 600; }
.report strong, .note { display: block; }
.icon {
  width: 1.375rem; height: 1.375rem; fill: none; stroke: currentColor; stroke-width: 1.7;
  stroke-linecap: round; stroke-linejoin: round;
}
.report .icon {
  position: absolute; inset-inline-start: .125rem; top: .05em; border-radius: 50%;
  background: var(--hue); color: var(--back); stroke-width: 2.4;
}
[data-tone=plain] { --hue: var(--soft); }
[data-tone=good] { --hue: var(--good); }
[data-tone=open] { --hue: var(--warm); }
[data-tone=bad] { --hue: var(--bad); }
.actions { display: flex; flex-wrap: wrap; gap: .375rem; }
.actions > span { display: contents; }
[data-aside] .actions slot { display: none; }

button {
  min-height: 2.5rem; padding: 0 .75rem; border: 1px solid var(--line); border-radius: .625rem;
  background: var(--paper); color: inherit; font: inherit; font-size: .875rem; font-weight: 500;
  cursor: pointer; touch-action: manipulation; user-select: none; -webkit-user-select: none;
}
.side :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
button:active, button[aria-pressed=true] { background: var(--tint); }
button[aria-pressed=true] { border-color: var(--accent); box-shadow: inset 0 -2px var(--accent); }
button.primary { border-color: var(--accent); background: var(--accent); color: var(--paper); }
button[aria-disabled] { opacity: .4; cursor: default; }
@media (hover: hover) { button:hover:not([aria-disabled]) { border-color: var(--accent); } }
.pad { display: grid; gap: .375rem; }
.pens, .tools { display: flex; gap: .375rem; }
.pens button, .tools button { flex: 1; min-width: 0; padding: 0; }
.pens button { min-height: 2.125rem; }
.keypad { display: grid; grid-template-columns: repeat(var(--columns), 1fr); gap: .375rem; }
.keypad button { display: grid; place-items: center; min-height: 2.75rem; padding: 0; font-size: 1.375rem; }
.keypad [name] { color: var(--soft); }
.keypad [name=erase] { grid-area: 1 / -2; }
.keypad [name=skip] { grid-column: span var(--skip); }
.tools button {
  display: grid; place-items: center; align-content: center; min-height: 2.875rem;
  border-color: transparent; background: none; font-size: .75rem;
}

@container (min-width: 38rem) {
  .solver { flex-direction: row; align-items: start; gap: 4cqw; min-height: 0; }
  .sheet { flex: 0 0 clamp(16rem, 100svh - 4rem, 56%); min-width: 0; }
  .side { align-self: stretch; gap: 1rem; }
  .report p { flex: none; min-height: 4.75rem; font-size: 1.0625rem; }
  .report strong { margin: -.125rem 0 .25rem; font-size: 1.25rem; }
  .keypad { grid-template-columns: repeat(var(--side), 1fr) 1fr; }
  .keypad button { min-height: clamp(2.25rem, 17cqw / var(--rows), 4rem); }
  .keypad [name=skip] { grid-area: 2 / -2 / span calc(var(--rows) - 1); }
}
@media (forced-colors: active) {
  .board svg {
    --ink: CanvasText; --soft: CanvasText; --paper: Canvas; --line: #888;
    --accent: LinkText; --bad: CanvasText; --good: CanvasText; --warm: CanvasText;
  }
  [role=grid] .unit { outline: 1px dotted; }
  [role=grid] :is(.cursor, .spot), button[aria-pressed=true] { outline: 2px solid Highlight; }
  [role=grid] input:focus { outline: 4px solid Highlight; }
  .report .icon { background: none; color: CanvasText; border: 1px solid; }
}
@media print {
  .solver { --ink: #000; --soft: #000; --paper: #fff; --accent: #444; --line: #999; background: none; }
  .side { display: none; }
  .sheet { flex: 1; break-inside: avoid; }
  [role=grid] input { background: none !important; box-shadow: none !important; outline: 0 !important; }
}
`;

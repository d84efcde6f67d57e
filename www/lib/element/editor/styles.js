// Beside the board a drawer takes the room down to the tools. On a phone the picker covers the board.

export const STYLES = /* css */ `
.solver { position: relative; }
.field [type=text], .drawer input {
  width: 100%; min-width: 0; height: 2.25rem; padding: 0 .5rem; border: 1px solid var(--line); border-radius: .5rem;
  background: var(--paper); color: var(--ink); font: inherit; font-size: max(1rem, 16px);
}
.drawer ::placeholder { color: var(--soft); opacity: 1; }
.drawer { display: grid; grid-template: auto minmax(0, 1fr) / 100%; gap: .25rem; min-height: 0; }
.choices { overflow: hidden auto; overscroll-behavior: contain; scrollbar-width: thin; contain: size; }
.choices p { margin: .25rem; color: var(--soft); font-size: .8125rem; }
.picker { position: absolute; z-index: 3; inset: 0 0 calc(var(--keys) / 4 + 1.5rem); padding: .375rem .5rem; border-radius: .75rem; background: var(--back); }
.picker [role=group] { display: grid; gap: .25rem; }
.picker [role=group]:not(:has(button:not([hidden]))) { display: none; }
.picker span { margin: .625rem .25rem 0; color: var(--soft); font-size: .75rem; font-weight: 600; }
.picker button { display: block; padding: .4375rem .625rem; text-align: start; line-height: 1.25; }
.picker b { display: block; font-size: .875rem; font-weight: 600; }
.picker [aria-pressed=true] b::after { content: " ✓"; color: var(--accent); }
.picker small { color: var(--soft); font-size: .75rem; font-weight: 400; }
.review ul { margin: 0; padding: 0; list-style: none; }
.review li { display: flex; }
.review li button { height: 2rem; border-color: transparent; background: none; font-weight: 400; white-space: nowrap; }
.review li :first-child:is(button) { flex: 1; justify-content: space-between; }
.review li span { overflow: hidden; text-overflow: ellipsis; }
.review li small { flex: none; color: var(--warm); font-weight: 600; }
.review li > :last-child { flex: none; width: 2.5rem; color: var(--soft); font-size: 1.25rem; }
.written { display: flex; align-items: center; gap: .5rem; margin: .25rem 0; }
.written a { flex: none; padding: .5rem; color: var(--accent); font-size: .875rem; }
.outside [role=grid] { overflow: visible !important; }
.outside [role=grid]::before {
  content: ""; position: absolute; z-index: -1; inset: calc(-100% * var(--margin) / var(--size));
  border: calc(100cqw * var(--margin) / var(--size)) solid var(--tint); border-radius: .5rem;
}
.side:has(.drawer) > .prose { display: none !important; }
.side:has([name=cages]) > .prose { min-height: 0 !important; }
@container (max-width: 37.99rem) {
  .tools:has([name=cages]) > :not([name=undo], [name=redo]) { min-width: 9%; font-size: .625rem; }
}
@container (min-width: 38rem) {
  .panel:has(.drawer) { flex: 1; height: auto; min-height: 8rem; }
  .picker { position: static; padding: 0; }
}
@media print { .outside [role=grid]::before { display: none; } }
`;

// The engines are several times slower below opt-level 3, and everything else is a third larger at
// that level. Stable Rust has no setting for a single function, but LLVM takes a list of functions
// to optimise for size. This makes the list, from the names in the crate's unoptimised LLVM code.

/** The modules where the time goes. Code that is inlined into another module shares its lot. */
export const FAST = [
  "count::estimate::population",
  "count::tables",
  "jobs::lines",
  "solve::band",
  "solve::batch",
  "solve::branch",
  "solve::fast",
  "solve::general",
  "solve::node",
  "solve::search",
  "solve::simd",
  "solve::sliced",
  "solve::triads",
  "text::plain",
  "text::simple::lines",
  "wasm::answer",
  "wasm::part",
];

/** The full module has no size budget, so more of it is built for speed. */
export const FAST_IN_FULL = [
  "lowbit_sudoku::canonical",
  "lowbit_sudoku::constraint",
  "lowbit_sudoku::diagnose",
  "lowbit_sudoku::generate",
  "lowbit_sudoku::grid",
  "lowbit_sudoku::logic",
  "lowbit_sudoku::puzzle",
  "lowbit_sudoku::rules",
  "lowbit_sudoku::table",
  "text::code",
  "text::encoding",
  "text::formats::fpuzzles",
  "text::formats::iss",
  "text::formats::json",
  "text::formats::literal",
  "text::formats::one_line",
  "text::formats::sudokupad",
  "text::formats::whole",
  "text::line",
  "text::lz",
  "text::reader",
  "text::scan",
  "text::setting",
  "text::simple",
  "text::token",
  "text::tree",
];

/** In a mangled name each part of a path follows its length. */
const mangled = (/** @type {string} */ name) => `${name.length}${name}`;

/**
 * The arguments for rustc, one a line.
 * @param {string} llvmCode
 * @param {string} tier
 */
export function sizeHints(llvmCode, tier) {
  const paths = tier === "full" ? [...FAST, ...FAST_IN_FULL] : FAST;
  const modules = paths.map((path) => path.split("::").map(mangled).join(""));
  const names = [...llvmCode.matchAll(/^define [^@]*@([\w.$]+)\(/gm)].map(([, name]) => name);
  return names
    .filter((name) => !modules.some((module) => name.includes(module)))
    .flatMap((name) => ["optsize", "minsize"].map((hint) => `${name}:${hint}`))
    .map((hint) => `-Cllvm-args=-force-attribute=${hint}`)
    .join("\n");
}

// The engines are several times slower below opt-level 3, and everything else is a third larger at
// that level. Stable Rust has no setting for a single function, but LLVM takes a list of functions
// to optimise for size. This makes the list.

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

/** The few browsers without SIMD get only the searches built for speed. */
export const FAST_WITHOUT_SIMD = ["solve::band", "solve::general", "solve::simd", "solve::sliced"];

/**
 * The list as a table. As arguments, each name would be compared with every function's.
 * @param {string[]} functions Their mangled names.
 * @param {string} variant
 */
export function sizeHints(functions, variant) {
  const withSimd = variant.startsWith("full") ? [...FAST, ...FAST_IN_FULL] : FAST;
  const paths = variant.endsWith("simd") ? withSimd : FAST_WITHOUT_SIMD;
  const modules = paths.map((path) => path.split("::").map(mangled).join(""));
  return functions
    .filter((name) => !modules.some((module) => name.includes(module)))
    .map((name) => `${name},minsize`)
    .join("\n");
}

/** What LLVM says of each listed function that rustc has already inlined. */
export const HINT_UNUSED = /^Function in CSV file at line \d+ does not exist\.\r?\n/gm;

// Puzzles for the browser tests.

export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLVED =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const EMPTY = ".".repeat(81);
/** Arto Inkala's puzzle of 2012, which needs guesses. */
export const HARD =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** Needs a chain, and no trial. */
export const CHAINS =
  ".9...6.2..4.31..........73...34.....4..8.7..9.....25...86..........84.1..1.2...5.";

export const classic = (givens) => ({ size: 9, givens });
export const put = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);
export const rows = (grid) => grid.match(new RegExp(`.{${Math.sqrt(grid.length)}}`, "g"));

/** r1c3 repeats the 5 of r1c1. */
export const CLASH = put(EASY, 2, "5");
/** r1c1 is 1, not 5: no solution, and no clash to see. */
export const SLIP = put(EASY, 0, "1");
/** r4c6, r4c9, r5c6 and r5c9 can be 1 3 3 1 or 3 1 1 3. */
export const OPEN_CELLS = [32, 35, 41, 44];
export const TWO_WAYS = OPEN_CELLS.reduce((grid, cell) => put(grid, cell, "."), SOLVED);

/** A full grid of any size, each row a shift of the first. */
export function pattern(height, width) {
  const size = height * width;
  return Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    return "123456789ABCDEFGHIJKLMNOP"[(row * width + Math.floor(row / height) + cell) % size];
  }).join("");
}

/** One blank in each row and column, so one solution. */
export function thinned(grid) {
  const size = Math.sqrt(grid.length);
  return [...grid].map((digit, cell) => (cell % (size + 1) ? digit : ".")).join("");
}

export const HEX = {
  size: 16,
  givens: thinned(pattern(4, 4)),
  symbols: "0123456789ABCDEF",
};

/** Two L-shaped cages in each block of two rows and three columns, and lines in the last row. */
const CAGES = [0, 18, 36, 54]
  .flatMap((top) => [top, top + 3, top + 6])
  .flatMap((at) => [
    [at, at + 1, at + 9],
    [at + 2, at + 10, at + 11],
  ])
  .concat([72, 75, 78].map((at) => [at, at + 1, at + 2]))
  .filter((cells) => new Set(cells.map((cell) => SOLVED[cell])).size === 3)
  .map((cells) => ({ sum: cells.reduce((sum, cell) => sum + Number(SOLVED[cell]), 0), cells }));

export const KILLER = { size: 9, givens: EASY, title: "Saturday killer", rules: { cages: CAGES } };

/** Clues of several forms, all true of `SOLVED`. */
export const VARIANT = {
  size: 9,
  givens: EASY.replace(/[2-7]/g, "."),
  rules: {
    thermo: [[1, 2, 3, 4]],
    arrow: [[27, 37, 38]],
    whisper: [[54, 63, 64]],
    kropkiBlack: [[16, 17]],
    xv: [{ value: 5, cells: [34, 35] }],
    quadruple: [{ numbers: [1, 8], cells: [67, 68, 76, 77] }],
    odd: [40],
    littleKiller: [{ value: 9, cells: [7, 17] }],
    sandwich: [{ value: 0, cells: [0, 1, 2, 3, 4, 5, 6, 7, 8] }],
  },
};

export const JIGSAW = {
  size: 5,
  givens: "1234.....................",
  rules: {
    regions: [..."0001120011223412334423344"].map(Number),
    diagonals: "down",
  },
};

/** Five grids cut from one pattern that repeats every nine cells. */
const SAMURAI_GRIDS = [
  [0, 0],
  [0, 12],
  [6, 6],
  [12, 0],
  [12, 12],
];
const samurai = (isGiven) =>
  Array.from({ length: 441 }, (_, cell) => {
    const [row, column] = [Math.floor(cell / 21), cell % 21];
    const isCell = SAMURAI_GRIDS.some(([top, left]) =>
      [row - top, column - left].every((place) => place >= 0 && place < 9),
    );
    return isCell && isGiven(row, column) ? SOLVED[(row % 9) * 9 + (column % 9)] : ".";
  }).join("");
export const SAMURAI_SOLVED = samurai(() => true);
/** One blank in each row of each grid, so one solution. */
export const SAMURAI = {
  size: 9,
  givens: samurai((row, column) => row % 9 !== column % 9),
  grids: SAMURAI_GRIDS,
};

export const LIST = [EASY, TWO_WAYS, SLIP, EASY.slice(1), HARD].join("\n");

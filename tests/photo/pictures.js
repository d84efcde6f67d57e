// Labelled pictures: a folder with an `index.tsv` of `file`, `kind`, `clues` and `answers`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const DRAWN = fileURLToPath(new URL("drawn", import.meta.url));

export function picturesIn(folder) {
  const [header, ...lines] = readFileSync(join(folder, "index.tsv"), "utf8").trimEnd().split("\n");
  return lines.map((line) => {
    const row = Object.fromEntries(line.split("\t").map((it, at) => [header.split("\t")[at], it]));
    const numbers = row.corners?.split(" ").map(Number);
    return {
      ...row,
      path: join(folder, row.file),
      answers: row.answers || ".".repeat(row.clues.length),
      corners: numbers && [0, 2, 4, 6].map((at) => numbers.slice(at, at + 2)),
    };
  });
}

export const drawn = (name) => picturesIn(DRAWN).find(({ file }) => file.startsWith(`${name}.`));

/** The cells whose digit, or whose being a clue, is not as labelled. */
export const wrongCells = ({ givens, entries }, { clues, answers }) =>
  [...clues].flatMap((clue, cell) =>
    givens[cell] === clue && (entries?.[cell] ?? ".") === answers[cell] ? [] : [cell],
  );

/** Never trained on. `photo/train/tiles.py` has the same rule. */
export const isHeldOut = (clues) =>
  [...clues].reduce((sum, mark, at) => sum + at * (Number(mark) || 0), 0) % 3 === 0;

// How well the built library reads labelled pictures: node tests/photo/measure.js FOLDER...

import { readFileSync } from "node:fs";
import { scan } from "../../www/lib/photo.js";
import { isHeldOut, picturesIn, wrongCells } from "./pictures.js";

function groupOf({ file, kind, clues }) {
  if (file.startsWith("photo/wicht"))
    return `newspaper, ${isHeldOut(clues) ? "held out" : "trained on"}`;
  return file.includes("mixed") ? "pasted handwriting" : kind;
}

for (const folder of process.argv.slice(2)) {
  const groups = {};
  for (const picture of picturesIn(folder)) {
    const name = groupOf(picture);
    groups[name] ??= { pictures: 0, clues: 0, whole: 0, refused: 0, silent: 0, doubts: 0 };
    const group = groups[name];
    group.pictures++;
    const { puzzle, doubts, phrase } = await scan(readFileSync(picture.path)).catch((it) => it);
    const wrong = puzzle ? wrongCells(puzzle, picture) : [];
    const silent = wrong.filter((cell) => !doubts.includes(cell));
    if (puzzle) {
      group.clues += puzzle.givens === picture.clues;
      group.whole += wrong.length === 0;
      group.silent += silent.length > 0;
      if (wrong.length === 0) group.doubts += doubts.length;
    } else group.refused++;
    if (wrong.length || (phrase && phrase.id !== `photo-${picture.kind}`)) {
      console.log(picture.file, phrase?.id ?? `${wrong.length} wrong, ${silent.length} silently`);
    }
  }
  for (const group of Object.values(groups)) {
    group.doubts = Number((group.doubts / Math.max(1, group.whole)).toFixed(2));
  }
  console.table(groups);
}
console.log(`clues: every clue right. whole: the answers too. silent: a wrong cell is no doubt.
doubts: the mean for a grid that is wholly right.`);

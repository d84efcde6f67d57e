// How well the built library reads labelled pictures in Chromium:
//   node tests/photo/measure.js FOLDER...

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { isHeldOut, picturesIn, wrongCells } from "./pictures.js";

/** It runs in the page. */
async function scanned(base64) {
  const { scan } = await import("/lib/photo.js");
  const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  const { puzzle, doubts, phrase } = await scan(bytes).catch((error) => error);
  return { puzzle, doubts, refusal: phrase?.id };
}

const server = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${server.url}lib/photo.js`);
const read = ({ path }) => page.evaluate(scanned, readFileSync(path, "base64"));

function groupOf({ file, kind }) {
  if (file.startsWith("photo/wicht")) return "newspaper";
  return file.includes("mixed") ? "pasted handwriting" : kind;
}

const wasTrainedOn = (picture) => groupOf(picture) === "newspaper" && !isHeldOut(picture.clues);

async function measure(folder) {
  const groups = {};
  for (const picture of picturesIn(folder).filter((it) => !wasTrainedOn(it))) {
    const name = groupOf(picture);
    groups[name] ??= { pictures: 0, clues: 0, whole: 0, refused: 0, silent: 0, doubts: 0 };
    const group = groups[name];
    group.pictures++;
    const { puzzle, doubts, refusal } = await read(picture);
    const wrong = puzzle ? wrongCells(puzzle, picture) : [];
    const silent = wrong.filter((cell) => !doubts.includes(cell));
    if (puzzle) {
      group.clues += puzzle.givens === picture.clues;
      group.whole += wrong.length === 0;
      group.silent += silent.length > 0;
      if (wrong.length === 0) group.doubts += doubts.length;
    } else group.refused++;
    if (wrong.length || (refusal && refusal !== `photo-${picture.kind}`)) {
      const held = (cell, clues, answers) => `${clues[cell]}${answers?.[cell] ?? "."}`;
      const slip = (cell) =>
        `${cell}: ${held(cell, picture.clues, picture.answers)} as ${held(cell, puzzle.givens, puzzle.entries)}`;
      const outcome = refusal ?? `${wrong.length} wrong, ${silent.length} silently`;
      const slips = (silent.length ? silent : wrong).slice(0, 4).map(slip);
      console.log(picture.file, picture.notes, "|", outcome, ...slips);
    } else if (puzzle && /killer|jigsaw/.test(name)) console.log(picture.file, "is not recognised");
  }
  for (const group of Object.values(groups)) {
    group.doubts = Number((group.doubts / Math.max(1, group.whole)).toFixed(2));
  }
  console.table(groups);
}

try {
  for (const folder of process.argv.slice(2)) await measure(folder);
  console.log(`clues: every clue right. whole: the answers too. silent: a wrong cell is no doubt.
doubts: the mean for a grid that is wholly right.`);
} finally {
  await browser.close();
  await server.close();
}

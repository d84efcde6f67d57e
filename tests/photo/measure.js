// How well, and how fast, the built library reads labelled pictures in Chromium:
//   node tests/photo/measure.js FOLDER...

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { drawn, isHeldOut, picturesIn, wrongCells } from "./pictures.js";

/** It runs in the page. With `width`, the picture first becomes a 4:3 JPEG so wide. */
async function scanned({ base64, width }) {
  const { scan } = await import("/lib/photo.js");
  let file = new Blob([Uint8Array.fromBase64(base64)]);
  if (width) {
    const canvas = new OffscreenCanvas(width, 0.75 * width);
    const context = canvas.getContext("2d");
    context.drawImage(await createImageBitmap(file), 0, 0, canvas.width, canvas.height);
    file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
  }
  const start = performance.now();
  const { puzzle, doubts, phrase } = await scan(file).catch((error) => error);
  return { puzzle, doubts, refusal: phrase?.id, ms: Math.round(performance.now() - start) };
}

const server = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${server.url}lib/photo.js`);
const read = ({ path }, width) =>
  page.evaluate(scanned, { base64: readFileSync(path, "base64"), width });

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
  const times = [];
  for (let turn = 0; turn < 5; turn++) times.push((await read(drawn("photo"), 4000)).ms);
  console.log(`A 12-megapixel JPEG, in ms; the first loads the module: ${times.join(", ")}`);
  for (const folder of process.argv.slice(2)) await measure(folder);
  console.log(`clues: every clue right. whole: the answers too. silent: a wrong cell is no doubt.
doubts: the mean for a grid that is wholly right.`);
} finally {
  await browser.close();
  await server.close();
}

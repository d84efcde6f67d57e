import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DATA } from "../../tools/shell.js";
import { diagnose, init, solve } from "../../www/lib/index.js";
import { scan } from "../../www/lib/photo.js";
import { sharedData } from "../js/helpers.js";
import { DRAWN, drawn, isHeldOut, picturesIn, wrongCells } from "./pictures.js";

const bytesOf = (name) => readFileSync(join(DRAWN, name));
const photo = drawn("photo");

function assertNear(corners, expected) {
  const misses = corners.map(([x, y], at) => Math.hypot(x - expected[at][0], y - expected[at][1]));
  assert.ok(Math.max(...misses) < 10, `${corners} is far from ${expected}`);
}

for (const picture of picturesIn(DRAWN).filter(({ kind }) => !/killer|jigsaw/.test(kind))) {
  test(`${picture.file} is read as it was drawn, faults and all`, async () => {
    const { puzzle, doubts, corners } = await scan(bytesOf(picture.file));
    assert.equal(puzzle.givens, picture.clues);
    assert.deepEqual(wrongCells(puzzle, picture), []);
    assert.ok(doubts.length <= 6, `${doubts.length} doubts`);
    assertNear(corners, picture.corners);
  });
}

test("one photo shows where the player went wrong, and asks before it blames", async () => {
  const { puzzle, doubts } = await scan(new Blob([bytesOf("half-done.jpg")]));
  assert.match((await diagnose(puzzle)).message, /r1c4/);
  assert.ok(doubts.includes(3));
});

test("a grid that is turned is read upright", async () => {
  for (const name of ["sideways.jpg", "upside-down.jpg"]) {
    const { puzzle, corners } = await scan(bytesOf(name));
    assert.equal(puzzle.givens, photo.clues);
    assert.ok(corners[0][1] > corners[2][1], "its top left is at the bottom");
  }
  assertNear((await scan(bytesOf("tagged.jpg"))).corners, photo.corners);
});

test("a 16×16 keeps its numbers", async () => {
  assert.equal((await scan(bytesOf("sixteen.png"))).puzzle.decimal, true);
});

test("rough corners do, in any order round the grid", async () => {
  const rough = photo.corners.map(([x, y], at) => [x + (at % 2 ? 5 : -5), y + 4]);
  for (const corners of [rough, rough.toReversed(), [...rough.slice(1), rough[0]]]) {
    assert.equal((await scan(bytesOf("photo.jpg"), { corners })).puzzle.givens, photo.clues);
  }
  const [a, b, c, d] = rough;
  for (const corners of [[a, c, b, d], [a, b, c], [a, a, a, a], [a, b, c, [1e30, 0]], "all"]) {
    await assert.rejects(scan(bytesOf("photo.jpg"), { corners }), { code: "invalid-argument" });
  }
});

/** The straightened photo, with `paint` over each pixel of its cell r1c1. */
async function repainted(paint) {
  const { straightened } = await scan(bytesOf("photo.jpg"), { straightened: true });
  const { width, data } = straightened;
  for (let y = 6; y < width / 9 - 6; y++) {
    for (let x = 6; x < width / 9 - 6; x++) {
      data.fill(paint(x, y), 4 * (y * width + x), 4 * (y * width + x) + 3);
    }
  }
  return straightened;
}

test("pixels are read too, and a blotted clue is a doubt", async () => {
  const blot = (x, y) => (Math.hypot(x - 40, y - 40) < 26 ? 30 : 170);
  const { puzzle, doubts } = await scan(await repainted(blot));
  for (const cell of [0, ...wrongCells(puzzle, photo)]) assert.ok(doubts.includes(cell), `${cell}`);
});

test("what cannot be read is refused, with its cause", async () => {
  const huge = Buffer.from(bytesOf("light.png"));
  huge.writeUInt32BE(30_000, 16);
  huge.writeUInt32BE(20_000, 20);
  const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");
  const noise = Uint8Array.from({ length: 4 * 300 * 300 }, (_, at) => (at * at * 2654435761) >>> 9);
  const half = (name) => bytesOf(name).subarray(0, bytesOf(name).length / 2);
  for (const [image, code, message] of [
    [bytesOf("killer.jpg"), "unsupported", /killer/],
    [bytesOf("jigsaw.jpg"), "unsupported", /jigsaw/],
    [bytesOf("crossword.png"), "unreadable", /No Sudoku/],
    [{ width: 300, height: 300, data: noise }, "unreadable", /No Sudoku/],
    [{ width: 1, height: 1, data: new Uint8Array(4) }, "unreadable", /No Sudoku/],
    ...["photo.jpg", "light.png", "dark.webp", "four.gif"].map((it) => [
      half(it),
      "unreadable",
      /damaged/,
    ]),
    [huge, "too-large", /30000×20000.*120 million/],
    [heic, "unsupported", /HEIC/],
    [Buffer.from(photo.clues), "unreadable", /not a picture/],
    [new Uint8Array(), "unreadable", /not a picture/],
    ["photo.jpg", "invalid-argument", /must be a Blob/],
  ]) {
    await assert.rejects(scan(image), { name: "SudokuError", code, message });
  }
  await assert.rejects(scan(heic, { language: "zh-CN" }), { message: /无法打开 HEIC/ });
});

test("a scan can be stopped, and can do without a worker", async () => {
  const signal = AbortSignal.timeout(1);
  await assert.rejects(scan(bytesOf("sixteen.png"), { signal }), { name: "TimeoutError" });
  await init({ useWorkers: false });
  const { puzzle } = await scan(bytesOf("six.jpg"));
  await init({ useWorkers: true });
  assert.equal((await solve(puzzle)).solution, "516342234516625134143265362451451623");
});

test("real pictures that were not trained on are never silently wrong in a clue", async (t) => {
  if (!sharedData(t, "pictures/index.tsv")) return;
  const folder = join(DATA, "pictures");
  const unseen = picturesIn(folder).filter(
    (it) => !it.file.startsWith("photo/wicht") || isHeldOut(it.clues),
  );
  for (const { path, clues } of unseen.filter((_, at) => at % 4 === 0)) {
    const { puzzle, doubts } = await scan(readFileSync(path));
    const silent = [...clues].some(
      (clue, at) => puzzle.givens[at] !== clue && !doubts.includes(at),
    );
    assert.ok(!silent, path);
  }
});

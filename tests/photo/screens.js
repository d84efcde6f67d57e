// Has Chromium draw labelled pictures that share no code with those the network is trained on:
//   node tests/photo/screens.js FOLDER FONTS SEED COUNT [KIND,...]
// FONTS is a folder of typefaces. The kinds are screenshot, photo, jigsaw and killer.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.js";
import { generate, solve } from "../../www/lib/index.js";

const [folder, fonts, seed, count, kinds = "screenshot"] = process.argv.slice(2);

let state = Math.imul(Number(seed), 0x9e3779b9) | 1;
function between(low, high) {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return low + ((state >>> 0) / 2 ** 32) * (high - low);
}
const chance = (share) => between(0, 1) < share;
const pick = (...items) => items[Math.floor(between(0, items.length))];
const mix = (one, other, low, high) =>
  `color-mix(in srgb, ${one}, ${other} ${between(low, high)}%)`;

const CELLS = [...Array(81).keys()];
const [rowOf, columnOf] = [(at) => Math.floor(at / 9), (at) => at % 9];
const boxOf = (at) => 3 * Math.floor(at / 27) + Math.floor((at % 9) / 3);
const around = (at) =>
  CELLS.filter((it) => Math.hypot(rowOf(it) - rowOf(at), columnOf(it) - columnOf(at)) === 1);

/** The boxes, after some trades of cells that leave every region in one piece. */
function jigsaw() {
  let regions = CELLS.map(boxOf);
  const isWhole = (regions, start) => {
    const reached = new Set([start]);
    for (const at of reached) {
      for (const next of around(at)) if (regions[next] === regions[start]) reached.add(next);
    }
    return reached.size === 9;
  };
  for (let trades = pick(8, 20, 60); trades > 0; ) {
    const [one, other] = [pick(...CELLS), pick(...CELLS)];
    const traded = regions.with(one, regions[other]).with(other, regions[one]);
    if (regions[one] !== regions[other] && isWhole(traded, one) && isWhole(traded, other)) {
      regions = traded;
      trades--;
    }
  }
  return regions;
}

function cages() {
  const first = [];
  for (const at of CELLS) {
    first[at] ??= at;
    if (chance(0.7)) first[pick(...around(at))] ??= first[at];
  }
  return first;
}

/** A CSS border for each side of a cell, from the cell beyond it: undefined at the grid's edge. */
const borders = (at, border) =>
  Object.entries({ top: at - 9, right: at + 1, bottom: at + 9, left: at - 1 })
    .map(([side, it]) => `border-${side}:${border(around(at).includes(it) ? it : undefined)};`)
    .join("");

function theme(isPaper) {
  const isDark = !isPaper && chance(0.4);
  const hue = pick(210, 215, 225, between(0, 360));
  const paper = isDark
    ? `hsl(${hue} ${between(0, 35)}% ${between(0, 20)}%)`
    : pick("#fff", "#fff", "#f7f0df", `hsl(${hue} 45% 95%)`);
  const ink = isDark ? pick("#fff", "#ddd", "#a9b0bb") : pick("#000", "#222", "#344861", "#4a3620");
  const accent = `hsl(${hue} ${between(55, 95)}% ${isDark ? between(58, 72) : between(34, 50)}%)`;
  return { paper, ink, accent };
}

/** What lies behind a cell's digit. */
function grounds({ paper, ink, accent }, kind, ruling, regions, side) {
  const unit = Math.max(1, Math.round(side / 90));
  const [faint, strong] = [mix(paper, ink, 14, 55), mix(paper, pick(ink, ink, accent), 60, 100)];
  const heavy = `${unit * pick(1, 1, 2) + Math.round(side / 70) * (kind === "jigsaw")}px solid ${strong}`;
  const [edge, shade] = [pick(heavy, heavy, heavy, "0"), mix(paper, ink, 7, 16)];
  const [radius, gap] = [between(3, 24), between(0.025, 0.06) * side];
  return (at) => {
    const line = (thin, thick = heavy) =>
      borders(at, (it) => (it === undefined ? edge : regions[it] === regions[at] ? thin : thick));
    const thin = `${unit}px solid ${faint}`;
    return {
      lines: line(thin),
      hairs: line(thin).replace(
        new RegExp(`(top|left):${unit}px solid ${faint.replace(/[()]/g, "\\$&")}`, "g"),
        "$1:0",
      ),
      dots: `${line(`${unit}px dotted ${strong}`)}`,
      checks: `${line(thin, thin)}background:${boxOf(at) % 2 ? shade : paper};`,
      tiles: `inset:${gap}px;border-radius:${radius}%;background:${shade};`,
      colours: `${line(thin, radius > 12 ? thin : heavy)}background:${mix(paper, `hsl(${regions[at] * 160} 80% 55%)`, 30, 30)};`,
    }[ruling];
  };
}

function board(kind, colours, clues, answers, side) {
  const { paper, ink, accent } = colours;
  const isPaper = kind === "photo";
  const ruling = {
    screenshot: pick("lines", "hairs", "hairs", "hairs", "dots", "checks", "tiles", "tiles"),
    photo: pick("lines", "hairs", "hairs", "dots", "checks"),
    jigsaw: pick("lines", "hairs", "colours"),
    killer: pick("lines", "hairs"),
  }[kind];
  const regions = kind === "jigsaw" ? jigsaw() : CELLS.map(boxOf);
  const caged = kind === "killer" && cages();
  const ground = grounds(colours, kind, ruling, regions, side);
  const sign = isPaper ? "" : pick(...Array(6).fill("colour"), "grey", "shade", "bold", "disc");
  const shade = mix(paper, ink, ruling === "tiles" || ruling === "checks" ? 24 : 10, 26);
  const chosen = !isPaper && chance(0.8) ? pick(...CELLS) : -1;
  const digitAt = (at) => (clues[at] ?? "").replace(".", answers[at]).replace(".", "");
  const [lights, twins] = [chance(0.6) && chosen >= 0, pick("", "fill", "fill", "strong")];
  const [pale, lit] = [mix("transparent", accent, 10, 18), mix("transparent", accent, 28, 42)];
  const cursor = pick(
    `background:${lit}`,
    `background:${accent};color:${paper}`,
    "background:#ffda00;color:#000",
    `outline:${side / 16}px solid ${accent};outline-offset:${-side / 16}px`,
  );
  const [size, noted, notes] = [
    between(0.52, 0.86),
    isPaper ? 0 : pick(0, 0, 0.3, 0.9),
    pick("keypad", "keypad", "centre"),
  ];
  const spread = ruling === "tiles" ? between(0.04, 0.14) * side : 0;

  const cells = CELLS.map((at) => {
    const [isClue, digit] = [clues[at] !== ".", digitAt(at)];
    const isPeer = [rowOf, columnOf, boxOf].some((unit) => unit(at) === unit(chosen));
    const isTwin = twins && digit && digit === digitAt(chosen);
    const style = [
      isClue &&
        {
          shade: `background:${shade}`,
          disc: `background:radial-gradient(closest-side,${shade} 86%,#0000 90%)`,
          bold: "font-family:bold",
        }[sign],
      !isClue &&
        { grey: `color:color-mix(in srgb,${ink},${paper} 45%)`, colour: `color:${accent}` }[sign],
    ];
    const light =
      at === chosen
        ? cursor
        : isTwin
          ? { fill: `background:${lit}`, strong: `background:${accent};color:${paper}` }[twins]
          : lights && isPeer
            ? `background:${pale}`
            : "";
    const marks = [..."123456789"].map((it) => (chance(0.3) ? it : ""));
    const pencil =
      notes === "keypad"
        ? `<u>${marks.map((it) => `<s>${it}</s>`).join("")}</u>`
        : `<small>${marks.join("").slice(0, 5)}</small>`;
    const cage =
      caged &&
      `<i style="inset:8%;place-items:start;font-size:${side / 5}px;${borders(at, (it) => (caged[it] === caged[at] ? "0" : `${side / 60}px dashed ${ink}`))}">${caged[at] === at ? Math.round(between(3, 30)) : ""}</i>`;
    const [x, y] = [columnOf(at), rowOf(at)].map((it) => it * side + Math.floor(it / 3) * spread);
    return `<b style="left:${x}px;top:${y}px"><i style="${ground(at)}"><i style="${style.filter(Boolean).join(";")}"><i style="${light}">${digit || (chance(noted) ? pencil : "")}</i></i></i>${cage || ""}</b>`;
  });
  const html = `<style>
    b { position: absolute; width: ${side}px; height: ${side}px; font: ${size * side}px/1 face }
    i { position: absolute; inset: 0; display: grid; place-items: center; font-style: normal; border-radius: inherit }
    u { display: grid; grid-template: repeat(3, 1fr) / repeat(3, 1fr); place-items: center; width: 92%; height: 92% }
    u, s, small { text-decoration: none; font-size: ${between(0.21, 0.28) * side}px; opacity: .9 }
    </style><div style="position:relative;flex:none;width:${9 * side + 2 * spread}px;height:${9 * side + 2 * spread}px;background:${paper}">${cells.join("")}</div>`;
  return { html, notes: `${ruling} ${sign} ${twins}` };
}

const PROSE =
  "Fill the grid so that every row, column and 3×3 box has the digits 1 to 9. Puzzle 4,812. ";

function screen({ paper, ink, accent }, side, grid, isPhone) {
  const key = `flex:1 0 ${pick(9, 9, 17, 30)}%;padding:${side / 4}px 0;color:${accent};background:${mix(paper, ink, 0, 14)}`;
  const keys = [..."123456789"].map((it) => `<span style="${key}">${it}</span>`).join("");
  const ground = pick(paper, paper, mix(paper, ink, 4, 12), `linear-gradient(${accent},${paper})`);
  return `<body style="margin:0;height:100vh;display:grid;place-content:center;gap:${side / 2}px;background:${ground};color:${ink};font:${side / 2.5}px face">
    <div>9:41 · Sudoku · Hard · Mistakes 0/3 · 12:07</div>
    <div style="display:flex;gap:${side / 2}px;align-items:start;flex-direction:${isPhone ? "column" : "row"}">${grid}
    <div style="display:flex;flex-wrap:wrap;gap:${side / 12}px;width:${(isPhone ? 9 : 5) * side}px;text-align:center;font-size:${side * 0.7}px">${keys}</div></div>`;
}

function photo({ paper, ink }, side, grid) {
  const pose = `perspective(${side * 22}px) rotateX(${between(-12, 34)}deg) rotateY(${between(-18, 18)}deg) rotate(${pick(1, 1, 3) * between(-9, 9)}deg)`;
  const edge = between(20, 70);
  const shadow = `linear-gradient(${between(0, 360)}deg,#0000 ${edge}%,rgb(0 0 20/${between(0.1, 0.6)}) ${edge + pick(1, 4, 40)}%)`;
  const glare = `radial-gradient(at ${between(0, 100)}% ${between(0, 100)}%,rgb(255 240 210/${between(0, 0.5)}),#0000 50%)`;
  const column = `<div style="width:${side * 4}px;height:${side * 9}px;overflow:hidden;border:solid;border-width:${pick(0, 2)}px">${PROSE.repeat(12)}</div>`;
  return `<body style="margin:0;overflow:hidden"><div style="position:fixed;inset:0;display:grid;place-content:center;background:#654;filter:blur(${between(0.005, 0.04) * side}px) contrast(${between(0.55, 1)}) brightness(${between(0.6, 1)}) sepia(${between(0, 0.5)})">
    <div style="display:flex;gap:${side * between(0.15, 0.6)}px;padding:${side * 2}px;background:${paper};color:${ink};font:${side / 3}px face;transform:${pose}">${column}${grid}${column}</div>
    </div><div style="position:fixed;inset:0;background:${shadow},${glare}"></div>`;
}

const files = readdirSync(fonts, { recursive: true })
  .map((name) => resolve(fonts, name))
  .sort();
const faces = files.filter(
  (name) => /(-Regular|Sans|Serif|Mono)\.[ot]tf$/.test(name) && files.includes(boldOf(name)),
);
function boldOf(name) {
  return name.replace(/(Regular)?(\.[ot]tf)$/, "Bold$2");
}

mkdirSync(folder, { recursive: true });
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(pathToFileURL(fonts).href);
const rows = ["file\tkind\tclues\tanswers\tnotes"];
for (let number = 0; number < Number(count); number++) {
  const kind = kinds.split(",").at(number % kinds.split(",").length);
  const symmetry = pick("none", "rotational");
  const puzzle = await generate({ seed: 1000 * Number(seed) + number, symmetry });
  const { solution } = await solve(puzzle);
  const clues = CELLS.map((at) => (puzzle.givens[at] !== "." || chance(0.05) ? solution[at] : "."))
    .map((it) => (kind === "killer" && chance(0.8) ? "." : it))
    .join("");
  const filled = kind === "screenshot" ? pick(0, 0.05, 0.3, 0.7) : 0;
  const answers = CELLS.map((at) =>
    clues[at] === "." && chance(filled)
      ? chance(0.02)
        ? pick(..."123456789")
        : solution[at]
      : ".",
  ).join("");

  const isPhoto = kind === "photo" || (kind !== "screenshot" && chance(0.4));
  const [colours, isPhone, side] = [
    theme(isPhoto),
    chance(0.6),
    Math.round(between(isPhoto ? 45 : 34, 100)),
  ];
  const grid = board(kind, colours, clues, answers, side);
  const face = pick(...faces);
  const regular = grid.notes.includes("bold") || chance(0.7) ? face : boldOf(face);
  const typefaces = Object.entries({ face: regular, bold: boldOf(face) }).map(
    ([name, file]) => `@font-face{font-family:${name};src:url(${pathToFileURL(file)})}`,
  );
  const [width, height] = (isPhoto ? [14, 14] : isPhone ? [9.6, 19] : [22, 13]).map((it) =>
    Math.round(it * side),
  );
  await page.setViewportSize({ width, height });
  await page.setContent(
    `<style>${typefaces.join("")}</style>${isPhoto ? photo(colours, side, grid.html) : screen(colours, side, grid.html, isPhone)}`,
  );
  await page.evaluate(() => document.fonts.ready);
  const isLossy = isPhoto || chance(0.3);
  const file = `${kind}-${number}.${isLossy ? "jpg" : "png"}`;
  await page.screenshot({
    path: join(folder, file),
    ...(isLossy && { quality: Math.round(between(60, 92)) }),
  });
  rows.push([file, kind, clues, answers, `${grid.notes} ${regular.split("/").at(-1)}`].join("\t"));
}
writeFileSync(join(folder, "index.tsv"), `${rows.join("\n")}\n`);
await browser.close();

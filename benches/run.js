// `npm run bench -- [--only PART,…] [--turns N] [--chart FILE.svg] [FILE…]`
// Times us beside the peers on files of 81-character lines, and prints Markdown tables.

import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ensurePackages } from "../tools/packages.js";
import { DATA, main, ToolError } from "../tools/shell.js";
import { chart } from "./speed/chart.js";
import { commandLine } from "./speed/command-line.js";
import { othersTable } from "./speed/others.js";
import { printRatios } from "./speed/tables.js";

const SETS = ["easy", "typical", "17-clue", "top1465", "hardest", "multiple"];
const USUAL = ["native", "node", "chromium", "worst"];
const PARTS = [...USUAL, "count", "generate", "others", "command-line"];

function usualFiles() {
  const folder = join(DATA, "bench");
  if (existsSync(folder)) return SETS.map((name) => join(folder, `${name}.txt`));
  throw new ToolError(
    "Name files of puzzles, one a line: npm run bench -- FILE…\n" +
      "To make one: cargo run --release -- generate --count 10000 > puzzles.txt",
  );
}

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: "string", default: USUAL.join() },
      turns: { type: "string", default: "9" },
      chart: { type: "string" },
    },
  });
  const parts = values.only === "all" ? PARTS : values.only.split(",");
  const turns = Number(values.turns);
  if (parts.some((part) => !PARTS.includes(part)) || !(turns >= 1)) {
    throw new ToolError(`--only takes "all" or some of ${PARTS.join()}; --turns takes a number.`);
  }
  const from = process.env.INIT_CWD ?? ".";
  const files =
    positionals.length > 0 ? positionals.map((path) => resolve(from, path)) : usualFiles();
  const missing = files.find((file) => !existsSync(file));
  if (missing) throw new ToolError(`There is no file ${missing}.`);

  await ensurePackages();
  const targets = await import("./speed/targets.js");
  const measured = [];
  for (const target of /** @type {const} */ (["native", "node", "chromium"])) {
    if (parts.includes(target)) measured.push(await targets[target](files, turns));
  }
  if (measured.length > 0) printRatios(files, measured);
  if (values.chart) writeFileSync(resolve(from, values.chart), chart(files, measured));
  if (parts.includes("worst")) await targets.worstCase();
  if (parts.includes("count")) await targets.counting();
  if (parts.includes("generate")) await targets.generating(turns);
  if (parts.includes("others")) await othersTable(files);
  if (parts.includes("command-line")) await commandLine(files, turns);
});

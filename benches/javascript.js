// What the JavaScript API adds to the work in the module, in Node and in Chromium:
//   node benches/javascript.js [calls] [small] [large] [workers] [abort] [million] [--node]
// It needs `npm run build`, and the sets easy.txt, typical.txt and hardest.txt.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions, ensureChromium } from "../tools/browsers.js";
import { serve } from "../tools/serve.js";
import { DATA, main, ROOT, ToolError } from "../tools/shell.js";
import { PARTS } from "./javascript/parts.js";

/** @param {string} name */
function readSet(name) {
  const file = join(DATA, "bench", `${name}.txt`);
  if (existsSync(file)) return readFileSync(file, "utf8");
  throw new ToolError(`${file} is missing. SUDOKU_DATA names the folder that holds bench/.`);
}

/** @type {(where: string, lines: string[]) => void} */
const print = (where, lines) => console.log(lines.map((line) => `${where}: ${line}`).join("\n"));

/** @type {(names: string[], sets: import("./javascript/parts.js").Sets) => Promise<void>} */
async function inChromium(names, sets) {
  await ensureChromium();
  const server = await serve({ root: ROOT });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.route(server.url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(server.url);
    for (const name of names) {
      const call = { url: `${server.url}benches/javascript/parts.js`, name, sets };
      const lines = page.evaluate(async (c) => (await import(c.url)).PARTS[c.name](c.sets), call);
      print("Chromium", await lines);
    }
  } finally {
    await browser.close();
    await server.close();
  }
}

await main(async () => {
  const words = process.argv.slice(2).filter((word) => word !== "--node");
  const known = [...Object.keys(PARTS), "million"];
  if (words.some((word) => !known.includes(word))) throw new ToolError(`Parts: ${known.join(" ")}`);
  const chosen = words.length > 0 ? words : known;
  const names = chosen.filter((name) => name in PARTS);
  const sets = { easy: readSet("easy"), typical: readSet("typical"), hardest: readSet("hardest") };

  for (const name of names) print("Node", await PARTS[name](sets));
  if (chosen.includes("million")) {
    // Peak memory is that of a whole process, so this one gets its own.
    const script = join(ROOT, "benches/javascript/million.js");
    print("Node", [String(execFileSync(process.execPath, [script], { input: sets.easy })).trim()]);
  }
  if (names.length > 0 && !process.argv.includes("--node")) await inChromium(names, sets);
});

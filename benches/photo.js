// The time that Chromium takes to read a 12-megapixel JPEG, and the size of the photo module:
//   node benches/photo.js [PICTURE]
// The picture is enlarged to 4000×3000 and given a camera's grain.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tools/browsers.js";
import { OUT } from "../tools/build/files.js";
import { serve } from "../tools/serve.js";
import { ROOT } from "../tools/shell.js";

/** Runs in the page. @param {{ bytes: number[], library: string }} _ */
async function measure({ bytes, library }) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const [width, height] = bitmap.width > bitmap.height ? [4000, 3000] : [3000, 4000];
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(bitmap, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  for (let at = 0; at < pixels.data.length; at++) {
    if (at % 4 < 3) pixels.data[at] += 12 * (Math.random() - 0.5);
  }
  context.putImageData(pixels, 0, 0);
  const file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
  await new Promise((resolve) => setTimeout(resolve, 500));

  const lines = [`${width}×${height}, ${(file.size / 1e6).toFixed(1)} MB`];
  for (let run = 0; run < 6; run++) {
    const start = performance.now();
    let [last, stall] = [start, 0];
    const ticker = setInterval(() => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    }, 4);
    const { puzzle } = await (await import(library)).scan(file);
    clearInterval(ticker);
    const time = `${Math.round(performance.now() - start)} ms${run ? "" : " with loading"}`;
    lines.push(`${time}; the page stood still for ${Math.round(stall)} ms; ${puzzle.givens}`);
  }
  return lines.join("\n");
}

for (const name of readdirSync(OUT).filter((name) => /^photo.*\.wasm$/.test(name))) {
  console.log(
    `${name}: ${Math.round(gzipSync(readFileSync(join(OUT, name))).length / 1000)} KB gzipped`,
  );
}
const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(server.url, { waitUntil: "networkidle" });
  const bytes = [...readFileSync(process.argv[2] ?? join(ROOT, "tests/photo/drawn/photo.jpg"))];
  console.log(await page.evaluate(measure, { bytes, library: `${server.url}lib/photo.js` }));
} finally {
  await browser.close();
  await server.close();
}

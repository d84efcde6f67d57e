// Repeats the lines on standard input up to a million, solves them, and prints the peak memory.

import { readFileSync } from "node:fs";
import { solveAll } from "../../www/lib/index.js";

const file = Buffer.alloc(82e6, readFileSync(0));
const start = performance.now();
const { length } = await solveAll(file);
const seconds = ((performance.now() - start) / 1000).toFixed(2);
const peak = (process.resourceUsage().maxRSS * 1024e-6).toFixed(0);
console.log(
  `${length} lines in ${seconds} s; the process peaked at ${peak} MB, the file's 82 included`,
);

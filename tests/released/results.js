import { readFileSync } from "node:fs";

const lines = readFileSync(new URL("results.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

/** What version 0.1.0 gave for each of `calls.js`. */
export const RELEASED = new Map(lines.map((line) => JSON.parse(line)));

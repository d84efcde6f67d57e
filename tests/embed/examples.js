// The examples of the manual.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/shell.js";

/** The code blocks of a page of the docs, each with the heading that it stands under. */
export function examples(page) {
  const text = readFileSync(join(ROOT, page), "utf8");
  let heading;
  return [...text.matchAll(/^#+ (.+)$|^```(\w+)\n([\s\S]*?)^```/gm)].flatMap((match) => {
    heading = match[1] ?? heading;
    return match[2] ? [{ heading, language: match[2], code: match[3] }] : [];
  });
}

/** The example in docs/embedding.md under this heading. */
export function example(heading, language) {
  const all = examples("docs/embedding.md");
  return all.find((block) => block.heading === heading && block.language === language).code;
}

/** In an example, a comment that starts with an arrow is a line that it prints. */
export function printedBy(code) {
  const lines = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  assert.ok(lines.length > 0, "the example shows no output");
  return lines.join("\n");
}

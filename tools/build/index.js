// The steps of the build, in order.

import { ToolError } from "../shell.js";
import { writeLibrary } from "./library.js";
import { writeSingleFile } from "./package.js";
import { writePage, writeSiteList } from "./site.js";
import { reportSizes } from "./sizes.js";
import { buildWasm, VARIANTS } from "./wasm.js";

/** @param {string[]} [words] Parts of the names of the variants to compile; by default, all. */
export async function build(words = []) {
  const variants = VARIANTS.filter(
    (variant) => words.length === 0 || words.some((word) => variant.includes(word)),
  );
  if (variants.length === 0 && words.join() !== "none") {
    throw new ToolError(`The variants are ${VARIANTS.join(", ")}; or say none.`);
  }
  await buildWasm(variants);
  await writeLibrary(variants);
  await writeSingleFile();
  await writePage();
  writeSiteList();
  await reportSizes();
}

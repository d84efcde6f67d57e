// The steps of the build, in order.

import { ToolError } from "../shell.js";
import { writeLibrary } from "./library.js";
import { writeSingleFile } from "./package.js";
import { buildPhoto, writePhoto } from "./photo.js";
import { buildPress, writePress } from "./press.js";
import { writePage, writeSiteList } from "./site.js";
import { reportSizes } from "./sizes.js";
import { buildWasm, VARIANTS } from "./wasm.js";

/** @param {string[]} [words] Parts of the names of the variants to compile; by default, all. */
export async function build(words = []) {
  const variants = VARIANTS.filter(
    (variant) => words.length === 0 || words.some((word) => variant.includes(word)),
  );
  const [hasPhoto, hasPress] = ["photo", "press"].map(
    (name) => words.length === 0 || words.includes(name),
  );
  if (variants.length === 0 && !hasPhoto && !hasPress && words.join() !== "none") {
    throw new ToolError(`The variants are ${VARIANTS.join(", ")}; or say photo, press or none.`);
  }
  const buildAnnex = async () => {
    if (hasPhoto) await buildPhoto();
    if (hasPress) await buildPress();
  };
  await Promise.all([buildWasm(variants), buildAnnex()]);
  await writeLibrary(variants);
  await writePhoto();
  await writePress();
  await writeSingleFile();
  await writePage();
  writeSiteList();
  await reportSizes();
}

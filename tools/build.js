// `npm run build [-- VARIANT...]`: makes `www` a static site and an npm package.
//
// Naming variants, such as `first-simd` or just `simd`, rebuilds only those: a quick way to try a
// change to the Rust. `none` rebuilds only the JavaScript.

import { ensurePackages } from "./packages.js";
import { main } from "./shell.js";

await main(async () => {
  await ensurePackages();
  const { build } = await import("./build/index.js");
  const { writeDeclarations } = await import("./build/package.js");
  const variants = process.argv.slice(2);
  await build(variants);
  if (variants.length === 0) await writeDeclarations();
});

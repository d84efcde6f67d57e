// What the npm package has beyond the site: type declarations and the single-file build.

import { appendFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "../shell.js";
import { bundle } from "./bundle.js";
import { LIB, listFiles, OUT, write } from "./files.js";

/** A classic script with everything inside. It defines the element and the global `LowbitSudoku`. */
export async function writeSingleFile() {
  const script = await bundle({
    stdin: {
      contents: 'export * from "./index.js"; export * from "./element.js";',
      resolveDir: LIB,
    },
    format: "iife",
    globalName: "LowbitSudoku",
    // A classic script is decoded as its page is, which need not be UTF-8.
    charset: "ascii",
    // With no address of its own, the runtime takes its modules and worker from inside.
    define: { "import.meta.url": '""' },
  });
  write(join(LIB, "lowbit-sudoku.js"), script);
}

export async function writeDeclarations() {
  const folder = join(LIB, "types");
  rmSync(folder, { recursive: true, force: true });
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  await run(process.execPath, [tsc, "--project", "tools/build/tsconfig.declarations.json"]);
  write(join(folder, "wasm", "runtime.d.ts"), 'export * from "../runtime/api.js";\n');
  for (const name of readdirSync(join(folder, "runtime"))) {
    if (name !== "api.d.ts") rmSync(join(folder, "runtime", name));
  }
  for (const name of ["element.d.ts", "photo.d.ts", "publish.d.ts"]) {
    cpSync(join(OUT, name), join(folder, "wasm", name));
  }
  for (const name of readdirSync(join(folder, "photo"))) {
    if (!["scan.d.ts", "types.d.ts"].includes(name)) rmSync(join(folder, "photo", name));
  }
  for (const name of readdirSync(join(folder, "publish"))) {
    if (!["api.d.ts", "types.d.ts"].includes(name)) rmSync(join(folder, "publish", name));
  }
  // JSDoc has no way to declare a global, or to pass on a whole file of types.
  for (const name of listFiles(join(LIB, "element")).filter((name) => name.endsWith(".d.ts"))) {
    cpSync(join(LIB, "element", name), join(folder, "element", name));
    appendFileSync(join(folder, "element.d.ts"), `import "./element/${name.slice(0, -5)}.js";\n`);
  }
  cpSync(join(LIB, "released-types.d.ts"), join(folder, "released-types.d.ts"));
  appendFileSync(join(folder, "index.d.ts"), 'export type * from "./released-types.js";\n');
}

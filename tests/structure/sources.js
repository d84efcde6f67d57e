// The project's own source files, for tests of their structure.

import { join } from "node:path";
import { listFiles } from "../../tools/build/files.js";
import { ROOT } from "../../tools/shell.js";

const BUILT = /^www\/(built\/|files\.js|lib\/(wasm\/|types\/|lowbit-sudoku\.js))/;
const OTHER = /(^|\/)(node_modules|target|tests)(\/|\.rs$)/;

/** The files below these folders, from the project's root, without tests and without builds. */
export const sourceFiles = (...folders) =>
  folders
    .flatMap((folder) => listFiles(join(ROOT, folder)).map((name) => `${folder}/${name}`))
    .filter((file) => !BUILT.test(file) && !OTHER.test(file));

const RUST_TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|::|\$?\w+|\S/gu;

const INNER_MODULE = /^(#\[cfg\(.*\btest\b.*\n)?(?:pub\S* )?mod \w+ \{\n[\s\S]*?^\}/gm;

/** The words, literals and marks of a Rust file, without its tests. */
export function rustTokens(text) {
  const code = text.replace(INNER_MODULE, (module, forTests) =>
    forTests ? "" : module.replace(/(?<!::)\bsuper\b/g, "self"),
  );
  return (code.match(RUST_TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
}

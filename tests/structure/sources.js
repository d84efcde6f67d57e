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

/** The words, literals and marks of a Rust file, up to its tests. */
export const rustTokens = (text) =>
  (text.split(/^#\[cfg\(.*\btest\b.*\nmod \w+ \{/m)[0].match(RUST_TOKEN) ?? []).filter(
    (token) => !/^\/[/*]/.test(token),
  );

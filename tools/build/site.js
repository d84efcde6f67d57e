// Writes www/files.js: what the service worker keeps for offline use.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digest, listFiles, WWW, write } from "./files.js";
import { INTERMEDIATE } from "./library.js";

/** The service worker itself, sources that are only bundled, and builds for other hosts. */
const UNUSED =
  /^(sw\.js|files\.js|lib\/(runtime\/|element\/|types|lowbit-sudoku\.js|wasm\/inline\.js))/;

export function writeSiteList() {
  const files = Object.fromEntries(
    listFiles(WWW)
      .filter((path) => !UNUSED.test(path) && !/(^|\/)\./.test(path))
      .filter((path) => !INTERMEDIATE.test(path.replace("lib/wasm/", "")))
      .map((path) => {
        const hash = createHash("sha256").update(readFileSync(join(WWW, path)));
        return [path, `sha256-${hash.digest("base64")}`];
      }),
  );
  const site = { version: digest(JSON.stringify(files)), files };
  write(join(WWW, "files.js"), `self.SITE = ${JSON.stringify(site, null, 2)};\n`);
}

// Installs the npm packages. Scripts call this before they import anything that needs one.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./shell.js";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

/** Runs `npm ci` unless every package is there at its locked version. */
export async function ensurePackages() {
  const locked = readJson("package-lock.json").packages;
  const installed = Object.keys(locked[""].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const { version } = locked[`node_modules/${name}`];
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === version;
  });
  if (installed) return;
  console.log("Installing npm packages");
  await run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

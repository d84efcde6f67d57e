// Installs from source: npm from a git URL, and cargo from a packaged crate and from a git URL.
// They share the checkout's build folder, which saves compiling the same dependencies again.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, TARGET } from "../../tools/shell.js";
import { PUZZLE, SOLUTION } from "../js/helpers.js";
import { Project } from "./project.js";

const project = new Project();
after(() => project.remove());
const env = { CARGO_TARGET_DIR: TARGET };

/** A repository of the checkout as it stands, so that work not yet committed is tested too. */
function snapshot() {
  const cwd = project.path("repository");
  const list = ["ls-files", "--cached", "--others", "--exclude-standard"];
  for (const file of project.run("git", list, { cwd: ROOT }).split("\n")) {
    if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(cwd, file));
  }
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"];
  const git = (...args) =>
    project.run("git", [...settings.flatMap((s) => ["-c", s]), ...args], { cwd });
  git("init");
  git("add", ".");
  git("commit", "--no-verify", "--message", "Snapshot");
  return pathToFileURL(cwd).href;
}

const repository = snapshot();

test("npm installs from a git URL", () => {
  project.run("npm", ["install", "--prefer-offline", "--no-audit", `git+${repository}`], { env });
  const script = `import { solve } from "lowbit-sudoku";
    console.log((await solve("${PUZZLE}")).solution);`;
  assert.equal(project.runModule(script), SOLUTION);
});

function cargoInstall(root, ...source) {
  const quick = ["--debug", "--config=profile.dev.package.lowbit-sudoku.opt-level=0"];
  const options = ["--quiet", "--locked", "--root", project.path(root), ...quick];
  project.run("cargo", ["install", ...options, ...source], { env });
  const output = project.run(project.path(root, "bin/sudoku"), ["solve"], { input: PUZZLE });
  assert.equal(output, `${SOLUTION} unique`);
}

test("cargo installs from the packaged crates", () => {
  const options = ["--quiet", "--locked", "--no-verify", "--target-dir", project.folder];
  const both = ["-p", "lowbit-sudoku", "-p", "lowbit-sudoku-photo"];
  project.run("cargo", ["package", ...options, ...both], { cwd: project.path("repository") });
  const crates = readdirSync(project.path("package")).filter((name) => name.endsWith(".crate"));
  for (const crate of crates) project.run("tar", ["-xzf", join("package", crate)]);
  const [main, photo] = crates.map((crate) => crate.replace(".crate", "")).sort();
  // This stands in for the registry, where each crate would find the other.
  const patch = `\n[patch.crates-io]\nlowbit-sudoku-photo.path = "../${photo}"\n`;
  appendFileSync(project.path(main, "Cargo.toml"), patch);
  project.run("cargo", ["fetch", "--quiet"], { cwd: project.path(main) });
  cargoInstall("from-crate", "--path", main);
});

test("cargo installs from a git URL", () =>
  cargoInstall("from-git", "--git", repository, "lowbit-sudoku"));

// Installs from source: npm and cargo, each from a git URL.
// They share the checkout's build folder, which saves compiling the same dependencies again.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync } from "node:fs";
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
function snapshot(name, isWanted = () => true) {
  const cwd = project.path(name);
  const list = ["ls-files", "--cached", "--others", "--exclude-standard"];
  for (const file of project.run("git", list, { cwd: ROOT }).split("\n")) {
    if (isWanted(file) && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(cwd, file));
  }
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"];
  const git = (...args) =>
    project.run("git", [...settings.flatMap((s) => ["-c", s]), ...args], { cwd });
  git("init");
  git("add", ".");
  git("commit", "--no-verify", "--message", "Snapshot");
  return pathToFileURL(cwd).href;
}

const repository = snapshot("repository");

test("npm installs from a git URL", () => {
  project.run("npm", ["install", "--prefer-offline", "--no-audit", `git+${repository}`], { env });
  const script = `import { solve } from "lowbit-sudoku";
    console.log((await solve("${PUZZLE}")).solution);`;
  assert.equal(project.runModule(script), SOLUTION);
});

/** The crates are compiled once for both ways, from a repository of only what they are packed with. */
test("cargo packs the crates, and installs from a git URL what they hold", () => {
  const cwd = project.path("repository");
  const options = ["--quiet", "--locked", "--no-verify", "--target-dir", project.folder];
  const all = ["", "-photo", "-press"].flatMap((name) => ["-p", `lowbit-sudoku${name}`]);
  project.run("cargo", ["package", ...options, ...all], { cwd });
  const folderOf = (crate) => crate.match(/photo|press/)?.[0].concat("/") ?? "";
  const packed = readdirSync(project.path("package"))
    .filter((name) => name.endsWith(".crate"))
    .flatMap((crate) =>
      project
        .run("tar", ["-tzf", join("package", crate)])
        .split("\n")
        .map((file) => file.replace(/^[^/]+\//, folderOf(crate))),
    );
  assert.ok(
    ["src/lib.rs", "photo/src/lib.rs", "press/fonts/LICENSE"].every((it) => packed.includes(it)),
  );
  // The workspace's manifest names these, and the packed one does not.
  const isNamed = (file) => /^(examples|tools\/bindgen)\//.test(file);
  const url = snapshot("crates", (file) => packed.includes(file) || isNamed(file));

  const quick = ["opt-level=0", "debug=false", "incremental=false"].map(
    (setting) => `--config=profile.dev.package.lowbit-sudoku.${setting}`,
  );
  const install = ["--quiet", "--locked", "--debug", "--root", project.folder, ...quick];
  project.run("cargo", ["install", ...install, "--git", url, "lowbit-sudoku"], { env });
  const output = project.run(project.path("bin/sudoku"), ["solve"], { input: PUZZLE });
  assert.equal(output, `${SOLUTION} unique`);
});

// A project outside the checkout, with the package installed as a user would have it.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { ROOT, which } from "../../tools/shell.js";

/** Without what `npm test` adds to the environment, which would point npm back at the checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|lifecycle|package)/.test(name),
  ),
);

export class Project {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "lowbit-sudoku-")));

  constructor() {
    this.write("package.json", '{ "private": true, "type": "module" }');
  }

  /** Installs the packed checkout, with no Rust on `PATH`. */
  static fromTarball() {
    const project = new Project();
    const options = ["--ignore-scripts", "--silent", "--pack-destination", project.folder];
    const tarball = project
      .run("npm", ["pack", ...options], { cwd: ROOT })
      .split("\n")
      .pop();
    const rust = ["cargo", "rustc"].map((program) => dirname(which(program) ?? "none/none"));
    const own = dirname(process.execPath);
    const folders = ENV.PATH.split(delimiter).filter((f) => f === own || !rust.includes(f));
    const env = { PATH: folders.join(delimiter) };
    project.run("npm", ["install", "--offline", "--no-audit", `./${tarball}`], { env });
    project.tarball = project.path(tarball);
    return project;
  }

  path(...names) {
    return join(this.folder, ...names);
  }

  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** Returns what the program prints, and throws with all its output if it fails. */
  run(program, args, { env, ...options } = {}) {
    const settings = { cwd: this.folder, encoding: "utf8", stdio: "pipe", env: { ...ENV, ...env } };
    try {
      return execFileSync(program, args, { ...settings, ...options }).trim();
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  runModule(code) {
    this.write("script.js", code);
    return this.run(process.execPath, ["script.js"]);
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}

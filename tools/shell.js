// Running other programs. This file runs before any npm package is installed.

import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The top folder of the project. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const WINDOWS = process.platform === "win32";

/** Where downloaded tools are kept, shared by all checkouts. */
export const CACHE = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"),
  "lowbit-sudoku",
);

/** A failure whose message says all that the user needs, with no stack trace. */
export class ToolError extends Error {}

/**
 * Runs a program in the project's folder with its output shown, and rejects if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options = {}) {
  // Windows starts npm's programs through batch files, which only a shell can run.
  const shell = WINDOWS && (program === "npm" || program === "npx");
  const stdio = /** @type {const} */ (["ignore", "inherit", "inherit"]);
  return new Promise((resolve, reject) => {
    spawn(program, args, { cwd: ROOT, stdio: [...stdio], shell, ...options })
      .on("error", (error) => reject(new ToolError(`Cannot run ${program}: ${error.message}`)))
      .on("close", (status) => {
        if (status === 0) resolve();
        else reject(new ToolError(`Failed: ${program} ${args.join(" ")}`));
      });
  });
}

/**
 * Like `run`, for a step that has an alternative.
 * @param {Parameters<typeof run>} call
 * @returns {Promise<boolean>} Whether it worked.
 */
export function attempt(...call) {
  return run(...call).then(
    () => true,
    () => false,
  );
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function output(program, args, env) {
  const result = spawnSync(program, args, { cwd: ROOT, env, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * The full path of the first of these programs that is on `PATH`.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)))
    .find((path) => existsSync(path));
}

/**
 * Runs a script's work, and ends the process with a plain message if a tool fails.
 * @param {() => Promise<unknown>} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}

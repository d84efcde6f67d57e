// Running other programs. This file runs before any npm package is installed.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The top folder of the project. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Where builds keep their work. */
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** The outside puzzle collections, which tests and benchmarks read where they are present. */
export const DATA = process.env.SUDOKU_DATA ?? join(ROOT, "../shared/data");

const WINDOWS = process.platform === "win32";

/** Where downloaded tools are kept, shared by all checkouts. */
export const CACHE = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"),
  "lowbit-sudoku",
);

/** A failure whose message says all that the user needs, with no stack trace. */
export class ToolError extends Error {}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} options
 */
function start(program, args, options) {
  // Windows starts npm's programs through batch files, which only a shell can run.
  const shell = WINDOWS && (program === "npm" || program === "npx");
  return spawn(program, args, { cwd: ROOT, shell, ...options });
}

/**
 * Runs a program in the project's folder with its output shown, and rejects if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export async function run(program, args, options) {
  const child = start(program, args, { stdio: ["ignore", "inherit", "inherit"], ...options });
  const [status] = await once(child, "close").catch((error) => {
    throw new ToolError(`Cannot run ${program}: ${error.message}`);
  });
  if (status !== 0) throw new ToolError(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a program in the project's folder, and collects all that it prints.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
export async function capture(program, args, env) {
  const child = start(program, args, { stdio: ["ignore", "pipe", "pipe"], env });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      log += text;
    });
  }
  return once(child, "close").then(
    ([status]) => ({ passed: status === 0, log }),
    (error) => ({ passed: false, log: `Cannot run ${program}: ${error.message}\n` }),
  );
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

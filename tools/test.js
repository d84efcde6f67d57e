// `npm test [-- NAME...]`: sets up what is missing and runs every check, or those named.

import { ensureChromium, ensureFirefox } from "./browsers.js";
import { CHECKS } from "./checks.js";
import { ensurePackages } from "./packages.js";
import { capture, main, ToolError } from "./shell.js";
import { wasmToolchain } from "./toolchain.js";

/** @import { Check } from "./checks.js" */

/** @type {string[]} */
const failed = [];

/** @param {number} start */
const secondsSince = (start) => `${((performance.now() - start) / 1000).toFixed(0)} s`;

/**
 * Runs checks one after another. Each one's output is shown whole, when it ends.
 * @param {Check[]} checks
 * @param {NodeJS.ProcessEnv} wasmEnv
 */
async function runInTurn(checks, wasmEnv) {
  for (const { name, commands, wasm, needsBuild } of checks) {
    if (needsBuild && failed.includes("build")) continue;
    console.log(`▶ ${name}`);
    const start = performance.now();
    let [passed, log] = [true, ""];
    for (const [program, ...args] of commands) {
      const result = await capture(program, args, wasm ? wasmEnv : process.env);
      passed &&= result.passed;
      log += result.log;
    }
    console.log(`${log}${passed ? "✔" : "✘"} ${name} (${secondsSince(start)})`);
    if (!passed) failed.push(name);
  }
}

/** @param {string[]} names */
function choose(names) {
  const known = CHECKS.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new ToolError(`There is no check "${unknown}". Try: ${known.join(", ")}.`);
  const chosen = CHECKS.filter(({ name }) => names.length === 0 || names.includes(name));
  const builds = chosen.some(({ needsBuild }) => needsBuild);
  return CHECKS.filter((check) => chosen.includes(check) || (builds && check.name === "build"));
}

await main(async () => {
  const start = performance.now();
  const checks = choose(process.argv.slice(2));
  const inLane = (/** @type {Check["lane"]} */ lane) => checks.filter((c) => c.lane === lane);
  await ensurePackages();
  const wasmEnv = await wasmToolchain();

  const inBrowsers = inLane("browser");
  const installing = inBrowsers.length > 0 && ensureChromium().then(ensureFirefox);
  // Two lanes keep two cores busy: much of a Rust build runs on one.
  await Promise.all([
    runInTurn(inLane("native"), wasmEnv),
    runInTurn(inLane("wasm"), wasmEnv),
    Promise.allSettled([installing]),
  ]);
  await installing;
  await runInTurn(inBrowsers, wasmEnv);

  if (failed.length > 0) throw new ToolError(`Failed: ${failed.join(", ")}`);
  console.log(`\nAll checks passed in ${secondsSince(start)}.`);
});

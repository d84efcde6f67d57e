// Timing by turns. This file runs in Node and in the browser.

/**
 * @typedef {() => number | Promise<number>} Job Returns a checksum of its work.
 * @typedef {Record<string, number[]>} Times Milliseconds, by job and turn.
 * @typedef {(name: string, file: Uint8Array) => Job} ModuleJobs
 */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number[]} values */
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/**
 * How many times as fast `own` is. A slow spell of the machine hits both runs of a turn.
 * @param {number[]} own
 * @param {number[]} other
 */
export const speedUp = (own, other) => median(own.map((time, turn) => other[turn] / time));

/** @param {Set<unknown>} checksums */
export function expectAgreement(checksums) {
  if (checksums.size > 1) throw new Error(`The solvers disagree: ${[...checksums].join(", ")}.`);
}

/**
 * Runs the jobs in turn. The first turn warms them up and is not counted.
 * @param {Record<string, Job>} jobs
 * @param {number} turns
 * @returns {Promise<Times>}
 */
export async function alternate(jobs, turns) {
  /** @type {Times} */
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  const checksums = new Set();
  for (let turn = 0; turn <= turns; turn++) {
    for (const [name, job] of Object.entries(jobs)) {
      const start = performance.now();
      checksums.add(await job());
      if (turn > 0) times[name].push(performance.now() - start);
    }
  }
  expectAgreement(checksums);
  return times;
}

/**
 * Per puzzle, the median of its times in milliseconds. The rounds go through the whole set, so that
 * a puzzle never finds the processor trained on itself.
 * @template {string | { givens: string }} P
 * @param {P[]} puzzles
 * @param {(puzzle: P) => Promise<{ status: string }>} judge
 * @param {number} rounds
 */
export async function timeVerdicts(puzzles, judge, rounds) {
  const runs = puzzles.map((puzzle) => ({ puzzle, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { puzzle, times } of runs) {
      const start = performance.now();
      const { status } = await judge(puzzle);
      times.push(performance.now() - start);
      if (status === "unknown") {
        throw new Error(`No verdict for ${typeof puzzle === "string" ? puzzle : puzzle.givens}`);
      }
    }
  }
  return runs.map(({ times }) => median(times));
}

/**
 * The jobs of `benches/peer`, compiled to WebAssembly.
 * @param {BufferSource} bytes
 * @returns {Promise<ModuleJobs>}
 */
export async function moduleJobs(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes);
  const wasm =
    /** @type {{ memory: WebAssembly.Memory, request(bytes: number): number, run(): number }} */ (
      instance.exports
    );
  return (name, file) => () => {
    const head = new TextEncoder().encode(`${name}\n`);
    const start = wasm.request(head.length + file.length);
    const memory = new Uint8Array(wasm.memory.buffer);
    memory.set(head, start);
    memory.set(file, start + head.length);
    return wasm.run();
  };
}

/**
 * Times the peer, the package's `solveAll`, and single calls inside a module.
 * @param {typeof import("../../www/lib/index.js")} api
 * @param {ModuleJobs} inModule
 * @param {Uint8Array} file
 * @param {number} turns
 */
export function timeWebAssembly(api, inModule, file, turns) {
  const batch = async () => {
    const { totals } = await api.solveAll(file, { workers: 0 });
    return totals.unique + 2 * totals.multiple;
  };
  return alternate(
    { batch, peer: inModule("peer", file), single: inModule("single", file) },
    turns,
  );
}

// Solves a file: the calling thread reads it, and lanes of workers take its parts in turn.

import { Batch } from "./batch.js";
import { checkFile, PartReader, sizeOf } from "./file.js";
import { coreCount } from "./host.js";
import { errorWording, languageOf } from "./language.js";
import { readyEngine } from "./load.js";
import { checkOptions } from "./options.js";
import { abortable, FIRST_TRY_MS, onAbort, throwIfAborted } from "./pace.js";
import { addTotals, invalidIn, lengthOf, noTotals } from "./part.js";
import { isFault, readCarefully, solveCarefully } from "./rescue.js";
import { finishOn, LocalThread, takeThread } from "./threads.js";

/**
 * @import { BatchOptions, BatchProgress } from "../types.js"
 * @import { Wording } from "./batch.js"
 * @import { Engine, Request } from "./engine.js"
 * @import { FatalLines, Source } from "./file.js"
 *
 * @typedef {object} Settings
 * @property {AbortSignal} [signal]
 * @property {number} budget
 * @property {number} workers
 * @property {(progress: BatchProgress) => void} [report]
 * @property {boolean} [careful] Whether the solver has failed on this file before.
 */

/** Text this short is solved in one call: 128 lines. */
const SMALL = 128 * 83;
/** A file this short starts on the calling thread, and may never need a worker. */
const MEDIUM = 256 << 10;
/** A part's weight: enough to fill the SIMD lanes, and little enough to report progress. */
const [LIGHTEST, HEAVIEST] = [256, 8192];
/** Each worker costs some megabytes, and past this many the reading thread cannot feed them. */
const MOST_WORKERS = 16;

/** @type {Record<string, Promise<Wording>>} By language: enough words for a wrong index. */
const fewWords = {};

/**
 * @param {unknown} input
 * @param {BatchOptions} [options]
 */
export async function solveAll(input, options) {
  const file = checkFile(input);
  const { signal, budget, workers, onProgress, language } = checkOptions(options);
  throwIfAborted(signal);
  // A batch answers at once, so the words for its errors must be there beforehand.
  const tag = languageOf(language);
  fewWords[tag] ??= errorWording(tag, ["runtime"]);

  let engine = readyEngine("classic");
  const small = engine && solveSmall(engine, file, budget ?? Infinity);
  const parts = small ? [small] : [];
  if (!engine || !small) {
    engine = await solveInto(parts, file, {
      signal,
      budget: budget ?? Infinity,
      workers: workers ?? Math.min(coreCount(), MOST_WORKERS),
      report: onProgress ? neverBackwards(onProgress) : undefined,
    });
  }
  const wording = parts.some(invalidIn) ? errorWording(tag) : fewWords[tag];
  const batch = new Batch(engine, parts, await abortable(wording, signal));
  if (small) onProgress?.({ done: batch.length, fraction: 1, totals: { ...batch.totals } });
  return batch;
}

/**
 * @param {Engine} engine
 * @param {Source} file
 * @param {number} budget
 */
function solveSmall(engine, file, budget) {
  if (sizeOf(file) > SMALL || (typeof file === "object" && "size" in file)) return undefined;
  try {
    return engine.call((wasm) => wasm.solveSmall(file, budget));
  } catch {
    // The long way finds the record at fault.
    return undefined;
  }
}

/**
 * A trap takes its part with it, and on this thread the reader too. So after one the file is read
 * again, and the rest of it solved with a care that would slow every other file down.
 * @param {Uint8Array[]} parts
 * @param {Source} file
 * @param {Settings} settings
 * @returns {Promise<Engine>}
 */
async function solveInto(parts, file, settings) {
  try {
    return await readCarefully(settings.signal, async (engine, fatalLines) => {
      await new Run(engine, file, fatalLines, parts, settings).finish();
      return engine;
    });
  } catch (error) {
    if (settings.careful || !isFault(error)) throw error;
    return solveInto(parts, file, { ...settings, careful: true });
  }
}

/**
 * The length of a file is an estimate until its end, and a run may start over in the full module.
 * @param {(progress: BatchProgress) => void} onProgress
 */
function neverBackwards(onProgress) {
  let [done, fraction] = [0, 0];
  return (/** @type {BatchProgress} */ progress) => {
    if (progress.done <= done && progress.fraction <= fraction) return;
    done = Math.max(done, progress.done);
    fraction = Math.max(fraction, progress.fraction);
    onProgress({ ...progress, done, fraction });
  };
}

class Run {
  #parts;
  #taken = 0;
  #done = 0;
  #totals = noTotals();
  /** @type {Promise<void>[]} */
  #lanes = [];
  /** Stops every lane: on the caller's signal, or with the first failure. */
  #stop = new AbortController();
  #engine;
  #settings;
  #reader;
  #startsHere;

  /**
   * @param {Engine} engine
   * @param {Source} file
   * @param {FatalLines} fatalLines
   * @param {Uint8Array[]} parts Where the solved parts go. An earlier run may have left some.
   * @param {Settings} settings
   */
  constructor(engine, file, fatalLines, parts, settings) {
    this.#parts = parts;
    this.#engine = engine;
    this.#settings = settings;
    this.#reader = new PartReader(engine, file, fatalLines, this.#stop.signal);
    this.#startsHere = settings.workers > 0 && !settings.careful && sizeOf(file) <= MEDIUM;
  }

  async finish() {
    const { signal, report } = this.#settings;
    const endWatch = signal && onAbort(signal, (reason) => this.#stop.abort(reason));
    try {
      await this.#skipSolved();
      const first = await (this.#startsHere ? this.#workHereFirst() : this.#nextPart());
      if (first) this.#startLane(first);
      // Lanes start further lanes, so the list grows during this loop.
      for (const lane of this.#lanes) await lane;
      throwIfAborted(this.#stop.signal);
      report?.({ done: this.#done, fraction: 1, totals: { ...this.#totals } });
    } finally {
      endWatch?.();
      this.#reader.close();
    }
  }

  /** Reads past the parts that an earlier run has solved without a gap. */
  async #skipSolved() {
    for (let part = this.#parts[0]; part; part = this.#parts[++this.#taken]) {
      this.#done += lengthOf(part);
      addTotals(this.#totals, part);
    }
    this.#parts.length = this.#taken;
    for (let left = this.#done; left > 0 && !this.#reader.finished; ) {
      // No record weighs less than 1, so this never takes too many.
      const weight = Math.min(left, HEAVIEST);
      await this.#reader.fill(weight);
      const part = this.#reader.take(weight);
      if (part) left -= lengthOf(part);
    }
  }

  /** Solves parts on the calling thread for a moment. Returns the first that there is no time for. */
  async #workHereFirst() {
    const end = performance.now() + FIRST_TRY_MS;
    for (let first = true; ; first = false) {
      const next = await this.#nextPart(LIGHTEST);
      const left = first ? FIRST_TRY_MS : end - performance.now();
      const solved = next && left > 0 && this.#engine.attempt(next.request, left);
      if (!solved) return next;
      this.#keep(next.place, solved);
    }
  }

  /** @param {number} [most] */
  async #nextPart(most = HEAVIEST) {
    const { workers, budget } = this.#settings;
    while (!this.#reader.finished) {
      await this.#reader.fill(most);
      // Parts shrink towards the end of the file, so that the lanes finish together.
      const share = workers > 1 ? this.#reader.weightLeft / (1.5 * workers) : most;
      const input = this.#reader.take(Math.max(LIGHTEST, Math.min(share, most)));
      if (input) return { place: this.#taken++, request: { task: "part", input, budget } };
    }
    return undefined;
  }

  /**
   * @typedef {{ place: number, request: Request & { input: Uint8Array } }} Assignment
   * @param {Assignment} [first]
   */
  #startLane(first) {
    const index = this.#lanes.push(Promise.resolve()) - 1;
    this.#lanes[index] = this.#lane(first).catch((error) => this.#stop.abort(error));
  }

  /** @param {Assignment} [first] */
  async #lane(first) {
    const { workers, careful } = this.#settings;
    const { signal } = this.#stop;
    /** @type {Assignment | undefined} */
    let next = first ?? (await this.#nextPart());
    if (!next) return;
    if (this.#lanes.length < workers && !this.#reader.finished) this.#startLane();
    const engine = this.#engine;
    const far = workers && !careful;
    const thread = far ? await takeThread(engine, signal, workers) : new LocalThread(engine);
    try {
      for (; next; next = await this.#nextPart()) {
        const solving = careful
          ? solveCarefully(engine.module, next.request, { signal, workers })
          : finishOn(thread, next.request, { signal });
        // Read ahead meanwhile. If that fails, so does the next wait for a part.
        this.#reader.fill(HEAVIEST).catch(() => {});
        this.#keep(next.place, await solving);
      }
    } finally {
      thread.release();
    }
  }

  /**
   * @param {number} place
   * @param {Uint8Array} part
   */
  #keep(place, part) {
    this.#parts[place] = part;
    this.#done += lengthOf(part);
    addTotals(this.#totals, part);
    const fraction = Math.min(1, this.#done / this.#reader.expectedLength);
    this.#settings.report?.({ done: this.#done, fraction, totals: { ...this.#totals } });
  }
}

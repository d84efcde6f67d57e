// Runs one job after another, a slice at a time. A worker and the calling thread share this.

/**
 * @import { SearchProgress } from "../types.js"
 * @import { Engine, Request } from "./engine.js"
 * @typedef {{ result?: any, progress?: SearchProgress }} Reply
 */

export class Runner {
  /** @type {ReturnType<Engine["job"]> | undefined} */
  #job;
  #counts = false;

  /**
   * @param {Engine} engine
   * @param {number} sliceMs
   */
  constructor(engine, sliceMs) {
    this.engine = engine;
    this.sliceMs = sliceMs;
  }

  /**
   * @param {Request} [request] Starts a new job. Without it, the last one goes on.
   * @returns {Reply}
   */
  slice(request) {
    if (request) this.clear();
    const job = request ? this.engine.job(request) : this.#job;
    if (!job) throw new Error("No job is under way.");
    this.#job = job;
    if (request) this.#counts = request.task.startsWith("count");

    const result = this.engine.call(() => job.run(this.sliceMs));
    if (result !== undefined) {
      this.clear();
      return { result };
    }
    const nodes = job.nodes();
    return { progress: this.#counts ? { nodes, count: job.found() } : { nodes } };
  }

  clear() {
    this.engine.free(this.#job);
    this.#job = undefined;
  }
}

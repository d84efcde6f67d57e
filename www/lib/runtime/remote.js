// The calling thread's end of one worker.

import { loadWorkerText, workerUrl } from "../wasm/files.js";
import { phrase, toError } from "./failure.js";
import { waysToSpawn } from "./spawn.js";

/**
 * @import { Failure } from "./failure.js"
 * @import { Reply } from "./runner.js"
 * @import { Link } from "./spawn.js"
 * @import { Order, Report } from "./worker.js"
 */

/** A worker whose script never arrives must not hold up its job for ever. */
const START_MS = 10_000;

/** @type {Failure} */
const ENDED = { code: "internal", phrase: phrase("worker-ended") };

export class Remote {
  ended = false;
  /** @type {WebAssembly.Module | undefined} The module that the worker runs. */
  module;
  /** @type {Promise<Reply> | undefined} The reply that is awaited. */
  pending;
  /** @type {Link | undefined} */
  #link;
  /** @type {((report: Report) => void) | undefined} */
  #settle;

  /**
   * A running worker, or nothing where none can start.
   * @param {WebAssembly.Module} module
   */
  static async start(module) {
    for (const way of waysToSpawn({ url: workerUrl, loadText: loadWorkerText })) {
      const remote = new Remote();
      const timer = setTimeout(() => remote.end(), START_MS);
      try {
        remote.#link = await way({
          message: (report) => remote.#settle?.(report),
          error: (reason) => remote.end(reason),
        });
        await remote.send({ module });
        return remote;
      } catch {
        remote.end();
      } finally {
        clearTimeout(timer);
      }
    }
    return undefined;
  }

  /**
   * Gives an order; one at a time. A part's buffer moves to the worker, and is not copied.
   * @param {Order} order
   * @returns {Promise<Reply>}
   */
  send(order) {
    this.module = order.module ?? this.module;
    this.pending = new Promise((resolve, reject) => {
      if (this.ended) throw toError(ENDED);
      this.#settle = ({ failure, ...reply }) => {
        this.#settle = this.pending = undefined;
        this.#link?.unref?.();
        if (failure?.code === "internal") this.end();
        if (failure) reject(toError(failure));
        else resolve(reply);
      };
      const part =
        order.request?.task === "part" && /** @type {Uint8Array} */ (order.request.input);
      this.#link?.ref?.();
      this.#link?.postMessage(order, part ? [part.buffer] : []);
    });
    return this.pending;
  }

  /** Lets Node exit although an order is still being worked on. */
  abandon() {
    this.#link?.unref?.();
  }

  /** @param {string} [reason] */
  end(reason) {
    this.ended = true;
    this.#link?.terminate();
    const failure = reason ? { ...ENDED, phrase: phrase("worker-failed", { reason }) } : ENDED;
    this.#settle?.({ failure });
  }
}

// Keeps the calling thread responsive, and work stoppable.

import { breathe } from "./host.js";

/** How long a call may work on the calling thread before it moves to a worker. */
export const FIRST_TRY_MS = 4;

/** How long a slice of work on the calling thread lasts: half a frame. */
export const SLICE_MS = 8;

/**
 * Makes a function to await in a long loop. It yields once a slice, and throws after an abort.
 * @param {AbortSignal} [signal]
 */
export function pacer(signal) {
  let due = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() >= due) {
      await breathe();
      due = performance.now() + SLICE_MS;
    }
    throwIfAborted(signal);
  };
}

/** @param {AbortSignal} signal */
const reasonOf = (signal) => signal.reason ?? new DOMException("Aborted", "AbortError");

/** @param {AbortSignal} [signal] */
export function throwIfAborted(signal) {
  if (signal?.aborted) throw reasonOf(signal);
}

/**
 * Settles like `promise`, but rejects as soon as `signal` aborts.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function abortable(promise, signal) {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(reasonOf(signal));
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.finally(() => signal.removeEventListener("abort", abort)).then(resolve, reject);
  });
}

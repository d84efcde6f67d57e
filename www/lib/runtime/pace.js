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

/** @type {WeakMap<AbortSignal, Set<() => void>>} */
const watchers = new WeakMap();

/**
 * Calls `action` when `signal` aborts, or now if it has. All actions share one listener, because
 * Node warns of a leak at the eleventh.
 * @param {AbortSignal} signal
 * @param {(reason: unknown) => void} action
 * @returns {() => void} Ends the watch.
 */
export function onAbort(signal, action) {
  const actions = watchers.get(signal) ?? new Set();
  const act = () => action(reasonOf(signal));
  if (signal.aborted) act();
  if (actions.size === 0) signal.addEventListener("abort", tellWatchers);
  watchers.set(signal, actions.add(act));
  return () => {
    actions.delete(act);
    if (actions.size === 0) signal.removeEventListener("abort", tellWatchers);
  };
}

/** @this {AbortSignal} */
function tellWatchers() {
  for (const act of watchers.get(this) ?? []) act();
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
    promise.finally(onAbort(signal, reject)).then(resolve, reject);
  });
}

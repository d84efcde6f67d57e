// What differs between a browser and Node.

/**
 * One of Node's own modules, or nothing in a browser. No bundler tries to resolve it.
 * @type {typeof process.getBuiltinModule}
 */
export const nodeModule = (/** @type {string} */ name) =>
  /** @type {any} */ (globalThis.process?.getBuiltinModule?.(name));

export const coreCount = () =>
  nodeModule("node:os")?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 2;

/**
 * Lets timers, input and painting have their turn.
 * @returns {Promise<unknown>}
 */
export function breathe() {
  const timers = nodeModule("node:timers/promises");
  if (timers) return timers.setImmediate();
  // Unlike `setTimeout`, a message is not delayed, even in a background tab.
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * A timer that does not keep Node alive.
 * @param {() => void} action
 * @param {number} milliseconds
 */
export function backgroundTimer(action, milliseconds) {
  const timer = setTimeout(action, milliseconds);
  timer.unref?.();
  return timer;
}

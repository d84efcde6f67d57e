// Lends workers, one job at a time each. They start on demand and end when idle.
// This file loads when the first call turns out to be long.

import { backgroundTimer, coreCount } from "./host.js";
import { Remote } from "./remote.js";

/** Workers beyond the cores, so that short calls get through while long ones run. */
const SPARE = 4;
const IDLE_MS = 15_000;
/** How long an aborted job may take to reach the end of its slice before its worker is ended. */
const GRACE_MS = 80;
/** How long to do without workers after none would start. The network may have been down. */
const RETRY_MS = 60_000;

/** @type {Map<Remote, ReturnType<typeof setTimeout>>} Each with the timer that ends it. */
const idle = new Map();
/** @type {(() => void)[]} */
const waiting = [];
let lent = 0;
let retryAt = 0;

/**
 * A worker that runs `module`, or nothing where there can be none. Give it back afterwards.
 * @param {WebAssembly.Module} module
 * @param {number} wanted How many the caller means to use at once.
 * @param {AbortSignal} [signal] Once aborted, the caller gets nothing.
 */
export async function borrow(module, wanted, signal) {
  if (lent < Math.max(coreCount(), wanted) + SPARE) lent++;
  else await new Promise((turn) => waiting.push(() => turn(undefined)));

  const possible = !signal?.aborted && performance.now() >= retryAt;
  const remote = possible ? ((await reuse(module)) ?? (await Remote.start(module))) : undefined;
  if (possible && !remote) retryAt = performance.now() + RETRY_MS;
  if (!remote) passTurn();
  return remote;
}

/** @param {Remote} remote */
export async function giveBack(remote) {
  if (remote.pending) {
    remote.abandon();
    const timer = setTimeout(() => remote.end(), GRACE_MS);
    await remote.pending.catch(() => {});
    clearTimeout(timer);
  }
  const retire = () => {
    idle.delete(remote);
    remote.end();
  };
  if (!remote.ended) idle.set(remote, backgroundTimer(retire, IDLE_MS));
  passTurn();
}

function passTurn() {
  const next = waiting.shift();
  if (next) next();
  else lent--;
}

/**
 * The worker that was busy last, so that the others reach their idle time.
 * @param {WebAssembly.Module} module
 */
async function reuse(module) {
  const remote = [...idle.keys()].pop();
  if (!remote) return undefined;
  clearTimeout(idle.get(remote));
  idle.delete(remote);
  if (remote.module !== module) await remote.send({ module }).catch(() => remote.end());
  return remote.ended ? undefined : remote;
}

// The ways to start a worker, best first. Any of them may be forbidden.

import { nodeModule } from "./host.js";
import { importAfresh } from "./import.js";

/**
 * A worker of a browser or of Node.
 * @typedef {object} Link
 * @property {(message: unknown, transfer: Transferable[]) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref] Keeps Node alive.
 * @property {() => void} [unref]
 *
 * @typedef {{ message: (data: any) => void, error: (reason?: string) => void }} Listener
 * @typedef {(listener: Listener) => Promise<Link>} Way
 *
 * A worker's script: a file, and the same as text.
 * @typedef {{ url(): URL | undefined, loadText(): Promise<{ default: string }> }} Script
 */

/** @param {Script} script */
const sourceOf = async (script) => (await importAfresh(script.loadText)).default;

/**
 * @param {Script} script
 * @returns {Way[]}
 */
export function waysToSpawn(script) {
  if (nodeModule("node:worker_threads")) return [(listener) => inNode(script, listener)];
  if (typeof Worker !== "function") return [];
  const url = script.url();
  /** @type {Way} */
  const fromBlob = async (listener) => inBrowser(await blobUrlOf(script), listener);
  // A script on another origin cannot be a worker, but a blob of the same text can.
  const sameOrigin = url && url.origin === globalThis.origin && url.origin !== "null";
  return sameOrigin ? [async (listener) => inBrowser(url.href, listener), fromBlob] : [fromBlob];
}

/** @type {(script: Script, listener: Listener) => Promise<Link>} */
async function inNode(script, listener) {
  const { Worker } = nodeModule("node:worker_threads");
  // The caller's flags, such as loaders and --input-type, are not meant for this script.
  const worker = new Worker(await sourceOf(script), { eval: true, execArgv: [] });
  worker.on("message", listener.message);
  worker.on("error", (error) => listener.error(error.message));
  worker.on("exit", () => listener.error());
  return /** @type {Link} */ (worker);
}

/** @type {string | undefined} A bundle has one script. */
let blobUrl;

/** @param {Script} script */
async function blobUrlOf(script) {
  const source = await sourceOf(script);
  blobUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return blobUrl;
}

/** @type {{ createScriptURL(url: string): string } | undefined} */
let policy;

/**
 * @param {string} url
 * @param {Listener} listener
 * @returns {Link}
 */
function inBrowser(url, listener) {
  const worker = new Worker(trusted(url));
  worker.onmessage = ({ data }) => listener.message(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener.error(event.message);
  };
  return worker;
}

/**
 * Under Trusted Types a worker's address must come from a policy. Ours sees only our own script.
 * @param {string} url
 */
function trusted(url) {
  try {
    const rules = { createScriptURL: (/** @type {string} */ own) => own };
    policy ??= /** @type {any} */ (globalThis).trustedTypes?.createPolicy("lowbit-sudoku", rules);
  } catch {
    // The page lists the policies that it allows. It may still allow a plain address.
  }
  return policy?.createScriptURL(url) ?? url;
}

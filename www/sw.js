// Serves the site from one cache per version. A version is stored whole or not at all, and takes
// over only when no page of the last one is left or the user asks, so old and new never mix.

importScripts("files.js");

/** @typedef {{ SITE: { version: string, files: Record<string, string> } }} Listing */
const worker = /** @type {ServiceWorkerGlobalScope & Listing} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies of the site under other paths of this origin keep their own caches.
const PREFIX = `lowbit-sudoku ${scope} `;
const CACHE = PREFIX + worker.SITE.version;

/** The hashes make this fail, rather than store a mix, while a deployment is half done. */
async function store() {
  const requests = Object.entries(worker.SITE.files).map(
    // Many hosts redirect index.html to its folder, and a redirected response cannot open a page.
    ([path, integrity]) =>
      new Request(path === "index.html" ? scope : path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const key = url === `${scope}index.html` ? scope : url;
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", ({ data }) => data === "update" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});

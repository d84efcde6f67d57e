// Serves the site from one cache per version. A version is stored whole or not at all, and takes
// over only when no page of the last one is left or the user asks, so old and new never mix.

importScripts("files.js");

/** @typedef {Record<string, string>} Hashes By path. */
/** @typedef {{ SITE: { version: string, list: string, languages: string[] } }} Listing */
const worker = /** @type {ServiceWorkerGlobalScope & Listing} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies of the site under other paths of this origin keep their own caches.
const PREFIX = `lowbit-sudoku ${scope} `;
const CACHE = PREFIX + worker.SITE.version;
const LIST = "built/files.json";

/** @type {(language: string) => string} Stands in a cache that has that language's words. */
const flagOf = (language) => `${scope}language-${language}`;
/** @type {Promise<unknown>} */
let storingWords = Promise.resolve();

/** @param {Hashes} files The hashes make this fail, rather than store half of a deployment. */
async function store(files) {
  const requests = Object.entries(files).map(
    // Many hosts redirect index.html to its folder, and a redirected response cannot open a page.
    ([path, integrity]) =>
      new Request(path === "index.html" ? scope : path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

/** @returns {Promise<{ files: Hashes, words: Record<string, Hashes> }>} */
async function listed() {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(LIST, { ignoreVary: true }))) await store({ [LIST]: worker.SITE.list });
  return (await cache.match(LIST, { ignoreVary: true }))?.json();
}

/** @param {string} language */
async function storeWords(language) {
  const cache = await caches.open(CACHE);
  if (await cache.match(flagOf(language))) return;
  await store((await listed()).words[language]);
  await cache.put(flagOf(language), new Response());
}

/** The page names its language, but an update may come while no page is there to do so. */
async function install() {
  const { languages } = worker.SITE;
  const flags = await Promise.all(languages.map((language) => caches.match(flagOf(language))));
  const used = languages.filter((_, at) => flags[at]);
  if (!used.length && worker.registration.active) {
    // The first release had no languages, and its successor will follow the browser's.
    const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
    used.push(wanted.find((language) => languages.includes(language)) ?? "en");
  }
  await Promise.all([store((await listed()).files), ...used.map(storeWords)]);
}

async function takeOver() {
  await storingWords;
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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  const { data } = event;
  if (data === "update") worker.skipWaiting();
  else if (worker.SITE.languages.includes(data.language)) {
    // The next visit asks again.
    storingWords = storingWords.then(() => storeWords(data.language)).catch(() => {});
    event.waitUntil(storingWords);
  }
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});

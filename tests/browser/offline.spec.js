import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { serve } from "../../tools/serve.js";
import { drawn } from "../photo/pictures.js";
import { labelsIn } from "./labels.js";
import { expect, test } from "./page.js";
import { classic, EASY, HARD, KILLER, LIST, put, SOLVED } from "./puzzles.js";

test.use({ serviceWorkers: "allow", reuseContext: false });

const read = (path) => readFileSync(new URL(`../../www/${path}`, import.meta.url), "utf8");
const hash = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

const cachedLanguages = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return [...new Set(requests.flatMap(({ url }) => url.match(/words-(\w+)-page/)?.[1] ?? []))];
  });

/** Whether a new version is ready to take over. */
const tryUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 20));
    return Boolean(registration.waiting);
  });

test("only the language in use is downloaded, and it works offline", async ({ page, visit }) => {
  const asked = new Set();
  const server = await serve({ before: ({ url }) => asked.add(url.match(/words-([a-z]+)-/)?.[1]) });
  try {
    await visit.open(EASY, `${server.url}?lang=zh`);
    await controlled(page);
    expect([...asked].filter(Boolean)).toEqual(["zh"]);
  } finally {
    await server.close();
  }
  await visit.reload();
  visit.translate = labelsIn("zh");
  await visit.menu("Walk through the solution");
  await expect(page.getByText("第 1/51 步")).toBeVisible();
});

test("after one visit under a sub-path, everything works with the server gone", async ({
  page,
  visit,
}) => {
  const server = await serve({ base: "/games/sudoku/" });
  try {
    await visit.open(undefined, server.url);
    await controlled(page);
    const session = await page.context().newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  } finally {
    await server.close();
  }
  await visit.open(undefined, `${server.url}index.html?puzzle=${EASY}`);
  await visit.shows(SOLVED);
  await expect(visit.button("Easy · 1.2")).toBeVisible();
  await visit.press("Hint", "Which technique?");
  await visit.drop({ "week.txt": LIST });
  await expect(visit.button("One solution: 2")).toBeVisible();
  await page.locator("#camera").setInputFiles(drawn("photo").path);
  await expect.poll(async () => (await visit.value()).givens).toBe(drawn("photo").clues);
});

test("an update is taken whole or not at all", async ({ page, visit }) => {
  const next = {
    "": read("index.html").replace("<body>", '<body data-page="next">'),
    "built/main.js": `${read("built/main.js")}document.body.dataset.script = "next";`,
  };
  const list = JSON.parse(read("built/files.json"));
  list.files["index.html"] = hash(next[""]);
  list.files["built/main.js"] = hash(next["built/main.js"]);
  next["built/files.json"] = JSON.stringify(list);
  next["files.js"] = `${read("files.js")}
    Object.assign(SITE, { version: "next", list: "${hash(next["built/files.json"])}" });`;
  let deployed = [];
  const server = await serve({
    before({ url }, response) {
      const path = url.slice(1);
      if (!deployed.includes(path)) return;
      response.writeHead(200, { "content-type": path ? "text/javascript" : "text/html" });
      response.end(next[path]);
    },
  });
  const versions = () => page.evaluate(() => ({ ...document.body.dataset }));
  try {
    await visit.open(EASY, server.url);
    await controlled(page);

    deployed = ["files.js", "built/files.json", ""];
    expect(await tryUpdate(page)).toBe(false);
    deployed = Object.keys(next);
    expect(await tryUpdate(page)).toBe(true);
    await page.reload();
    await visit.shows(SOLVED);
    expect(await versions()).toEqual({});

    const other = await visit.newTab(HARD, server.url);
    await other.cell(1, 2).press("1");
    await visit.menu("Update to the new version");
    await expect(page.locator("body")).toHaveAttribute("data-page", "next");
    await expect(other.page.locator("body")).toHaveAttribute("data-page", "next");
    await other.holds(classic(put(HARD, 1, "1")));
    await expect(page.locator("body")).toHaveAttribute("data-script", "next");
    await visit.shows(SOLVED);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
    expect(await cachedLanguages(page)).toEqual(["en"]);
  } finally {
    await server.close();
  }
});

test("the first release's service worker hands over, and its puzzle opens offline", async ({
  page,
  visit,
}) => {
  const released = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
  const html = "<!doctype html><title>0.1.0</title>";
  const site = { version: "released", files: { "index.html": hash(html) } };
  let old = {
    "/": html,
    "/sw.js": released("released-sw.txt"),
    "/files.js": `self.SITE = ${JSON.stringify(site)};`,
  };
  const server = await serve({
    before({ url }, response) {
      if (!old[url]) return;
      response.writeHead(200, { "content-type": url === "/" ? "text/html" : "text/javascript" });
      response.end(old[url]);
    },
  });
  try {
    await page.goto(server.url);
    await page.evaluate(
      async (item) => {
        localStorage.setItem("lowbit-sudoku:v1", item);
        await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
      },
      JSON.parse(released("released.json")).killer.item,
    );
    await controlled(page);
    old = {};
    expect(await tryUpdate(page)).toBe(true);
  } finally {
    await server.close();
  }
  // As that release's Update button did.
  await page.evaluate(async () => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    (await navigator.serviceWorker.ready).waiting.postMessage("update");
  });
  await visit.ready();
  await visit.shows(SOLVED);
  await visit.holds(KILLER);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

// Installs the service worker, and offers a new version once all of it is on the device.

import { format } from "../lib/index.js";
import { part, reloadOnUpdate, toast } from "./page.js";
import { rateQuietly } from "./shortcuts.js";
import { language, onLanguage, say } from "./words.js";

/** Now that it costs no download, the second module loads, so that any paste is read at once. */
const warmUp = () => format(".".repeat(81), "line").then(rateQuietly, () => {});

export async function install() {
  const workers = navigator.serviceWorker;
  let running = workers.controller;
  if (running) warmUp();
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  const keepWords = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active])
      worker?.postMessage({ language: language() });
  };
  keepWords();
  onLanguage(keepWords);
  workers.addEventListener("controllerchange", () => {
    if (!running) {
      warmUp();
      reloadOnUpdate();
    }
    running = workers.controller;
  });
  const offer = () => {
    if (!registration.waiting || !running) return;
    part("update").hidden = false;
    part("open-menu").classList.add("news");
    toast(say("page-update-ready"));
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}

export async function update() {
  const registration = await navigator.serviceWorker.getRegistration();
  registration?.waiting?.postMessage("update");
}

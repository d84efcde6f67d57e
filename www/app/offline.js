// Installs the service worker, and offers a new version once all of it is on the device.

import { part, toast } from "./page.js";

export async function install() {
  const workers = navigator.serviceWorker;
  let running = workers.controller;
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  workers.addEventListener("controllerchange", () => {
    // The old files are gone, so every open tab has to start again. Its puzzle is kept.
    if (running) location.reload();
    running = workers.controller;
  });
  const offer = () => {
    if (!registration.waiting || !running) return;
    part("update").hidden = false;
    part("open-menu").classList.add("news");
    toast("A new version is ready. Update from the menu.");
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

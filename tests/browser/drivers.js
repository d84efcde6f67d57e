// Firefox and WebKit, which Playwright drives only in its own builds, behind the same few moves.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { ensureFirefox } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { ensureProgram } from "./programs.js";

export async function firefox() {
  const executablePath = await ensureFirefox();
  const defaultViewport = { width: 1280, height: 800 };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport,
    timeout: 80_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (run, argument) => page.evaluate(run, argument),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

/** WebKitGTK on a virtual screen, by WebDriver. Nothing, where it is not to be had. */
export async function webkit() {
  const driver = await ensureProgram("WebKitWebDriver", "webkit2gtk-driver");
  if (!driver || !(await ensureProgram("xvfb-run", "xvfb", "xauth"))) return undefined;
  const borrowed = await serve();
  await borrowed.close();
  const { port, origin } = new URL(borrowed.url);
  const command = ["-a", "-s", "-screen 0 1400x1000x24", driver, `--port=${port}`];
  const child = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-child.pid) && once(child, "exit");

  async function send(path, body, method = "POST") {
    const { value } = await (
      await fetch(origin + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const act = (type, actions) =>
      send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    await send(`${session}/window/rect`, { width: 1280, height: 850 });
    return {
      goto: (url) => send(`${session}/url`, { url }),
      reload: () => send(`${session}/refresh`, {}),
      evaluate: (run, argument) =>
        send(`${session}/execute/sync`, {
          script: `return (${run})(...arguments)`,
          args: [argument ?? null],
        }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      type: (text) =>
        act(
          "key",
          [...text].flatMap((value) => [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ]),
        ),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

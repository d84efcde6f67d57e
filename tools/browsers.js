// Finds or installs the browsers that the tests and benchmarks drive.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, CACHE, ToolError, which } from "./shell.js";

/** The same engine without the browser's own windows, which cost more than most tests do. */
const SHELL = "chromium-headless-shell";

const systemChromium = () =>
  process.env.SUDOKU_CHROMIUM ?? which(SHELL, "chromium", "chromium-browser", "google-chrome");

/**
 * Options for Playwright's `chromium.launch`: the browser named by `SUDOKU_CHROMIUM`, else the one
 * on `PATH`, else Playwright's own.
 * @returns {{ executablePath: string | undefined, args: string[] }}
 */
export function chromiumOptions() {
  return { executablePath: systemChromium(), args: ["--disable-gpu", "--disable-quic"] };
}

/**
 * Installs a package on a Debian system where that needs no password, as in a container.
 * @param {string} name
 */
async function aptInstall(name) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  await attempt("apt-get", ["update", "-qq"], { env });
  await attempt("apt-get", ["install", "-qq", "--no-install-recommends", name], { env });
}

/** Makes sure that `chromiumOptions` leads to a browser. */
export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (systemChromium() || existsSync(chromium.executablePath())) return;
  console.log("Installing Chromium");
  await aptInstall(SHELL);
  if (systemChromium() || (await attempt("npx", ["playwright", "install", "chromium"]))) return;
  throw new ToolError("Cannot install Chromium. Install it, or set SUDOKU_CHROMIUM to its path.");
}

/**
 * The path of Firefox: `SUDOKU_FIREFOX`, else the one on `PATH`, else one that is installed now.
 * @returns {Promise<string>}
 */
export async function ensureFirefox() {
  const find = () => process.env.SUDOKU_FIREFOX ?? which("firefox-esr", "firefox");
  if (!find()) await aptInstall("firefox-esr");
  return find() ?? downloadFirefox();
}

async function downloadFirefox() {
  const { Browser, getInstalledBrowsers, install } = await import("@puppeteer/browsers");
  const cacheDir = join(CACHE, "browsers");
  const [installed] = await getInstalledBrowsers({ cacheDir });
  if (installed) return installed.executablePath;
  console.log("Installing Firefox");
  try {
    const buildId = "esr_140.3.0esr";
    return (await install({ browser: Browser.FIREFOX, buildId, cacheDir })).executablePath;
  } catch {
    throw new ToolError("Cannot install Firefox. Install it, or set SUDOKU_FIREFOX to its path.");
  }
}

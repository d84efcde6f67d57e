import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/browsers.js";

export default defineConfig({
  testMatch: "*.spec.js",
  projects: [
    // A new context takes a new process, which costs more than most tests do.
    { name: "page", testDir: "tests/browser", use: { reuseContext: true } },
    { name: "element", testDir: "tests/element", use: { reuseContext: true } },
    { name: "embed", testDir: "tests/embed" },
  ],
  globalSetup: "./tools/serve-for-tests.js",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { baseURL: process.env.SUDOKU_TEST_URL, launchOptions: chromiumOptions() },
});

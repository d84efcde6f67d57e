// Playwright's global set-up: serves `www` on a free port, which becomes the tests' `baseURL`.

import { serve } from "./serve.js";

export default async function serveForTests() {
  const server = await serve();
  process.env.SUDOKU_TEST_URL = server.url;
  return server.close;
}

// A static file server on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { ROOT } from "./shell.js";

/**
 * @typedef {import("node:http").IncomingMessage} Request
 * @typedef {import("node:http").ServerResponse} Response
 *
 * @typedef {object} ServeOptions
 * @property {string} [root] The folder to serve; `www` by default.
 * @property {number} [port] By default, any free one.
 * @property {string} [base] The sub-path to serve it under, such as `/games/sudoku/`.
 * @property {(request: Request, response: Response) => unknown} [before] Sees each request first.
 *   It may set headers, or end the response itself.
 */

/**
 * @param {ServeOptions} [options]
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} `url` ends with a slash.
 */
export async function serve({ root = join(ROOT, "www"), port = 0, base = "/", before } = {}) {
  const files = sirv(root, { dev: true, etag: true });
  const server = createServer(async (request, response) => {
    await before?.(request, response);
    if (response.writableEnded || response.destroyed) return;
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

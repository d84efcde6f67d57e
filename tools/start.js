// `npm start`: builds the page and serves it on loopback. `PORT` chooses the port.

import { ensurePackages } from "./packages.js";
import { main, ToolError } from "./shell.js";

const USUAL_PORT = 8080;

await main(async () => {
  await ensurePackages();
  const { build } = await import("./build/index.js");
  const { serve } = await import("./serve.js");
  await build();
  const chosen = process.env.PORT;
  const server = await serve({ port: Number(chosen ?? USUAL_PORT) }).catch((error) => {
    if (chosen) throw new ToolError(`Cannot serve on port ${chosen}: ${error.message}`);
    return serve();
  });
  console.log(`\nLowbit Sudoku is at ${server.url}\nPress Ctrl+C to stop.`);
});

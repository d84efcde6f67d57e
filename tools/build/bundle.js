import { build } from "esbuild";

/**
 * Bundles and minifies with esbuild, for the oldest browsers that can run the WebAssembly.
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>} The script.
 */
export async function bundle(options) {
  const result = await build({
    bundle: true,
    minify: true,
    charset: "ascii",
    target: ["es2022", "safari15"],
    logLevel: "error",
    ...options,
    write: false,
  });
  return result.outputFiles[0].text;
}

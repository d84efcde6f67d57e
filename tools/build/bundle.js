import { build } from "esbuild";

/**
 * Minified, for the oldest browsers that can run the WebAssembly.
 * @type {import("esbuild").BuildOptions}
 */
export const SETTINGS = {
  bundle: true,
  minify: true,
  target: ["es2022", "safari15"],
  logLevel: "error",
};

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>} The script.
 */
export async function bundle(options) {
  const result = await build({ ...SETTINGS, ...options, write: false });
  return result.outputFiles[0].text;
}

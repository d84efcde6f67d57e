import { readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { build, transformSync } from "esbuild";
import { LIB } from "./files.js";

/**
 * Minified, for the oldest browsers that can run the WebAssembly.
 * @type {import("esbuild").BuildOptions}
 */
export const SETTINGS = {
  bundle: true,
  minify: true,
  charset: "utf8",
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

const SHARED = ["index.js", "error.js", "element.js", "wasm/runtime.js", "wasm/words.js"];

/**
 * Whether a file holds state or classes that the runtime, the element and the page must share.
 * @param {string} path
 */
export const isShared = (path) => SHARED.some((name) => path === join(LIB, name));

/**
 * Keeps files out of a bundle, which then imports them from where it will stand.
 * @param {string} folder Where the bundle goes.
 * @param {(path: string) => boolean} isLeftOut
 * @returns {import("esbuild").Plugin}
 */
export const leaveOut = (folder, isLeftOut) => ({
  name: "leave-out",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      const address = relative(folder, file).replaceAll(sep, "/").replace(/^\w/, "./$&");
      return isLeftOut(file) ? { path: address, external: true } : undefined;
    });
  },
});

/**
 * Minifies the style sheets in scripts: templates after a comment `css`, with no placeholders.
 * @type {import("esbuild").Plugin}
 */
export const minifyStyles = {
  name: "minify-styles",
  setup({ onLoad }) {
    const { target } = SETTINGS;
    onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\/\* css \*\/ `([^`$\\]*)`/g, (_, css) =>
        JSON.stringify(transformSync(css, { loader: "css", minify: true, target }).code),
      ),
    }));
  },
};

import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build, transformSync } from "esbuild";
import { build as link } from "rolldown";
import { HASHED } from "./assets.js";
import { LIB } from "./files.js";

/**
 * Minified, for the oldest browsers that can run the WebAssembly.
 * @satisfies {import("esbuild").CommonOptions}
 */
const SETTINGS = {
  minify: true,
  charset: "utf8",
  target: ["es2022", "safari15"],
  logLevel: "error",
};

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>} One script or style sheet, with all that it imports.
 */
export async function bundle(options) {
  const result = await build({ ...SETTINGS, bundle: true, ...options, write: false });
  return result.outputFiles[0].text;
}

/** These hold the state and the classes that the runtime, the element and the page share. */
const SHARED = [
  "index.js",
  "error.js",
  "element.js",
  "wasm/photo.js",
  "wasm/publish.js",
  "wasm/runtime.js",
  "wasm/words.js",
];

/** @param {string} path */
const staysApart = (path) => HASHED.test(path) || SHARED.some((name) => path === join(LIB, name));

/** A style sheet in a script: a template after a comment `css`, with no placeholders. */
const STYLES = /\/\* css \*\/ `([^`$\\]*)`/g;

/** @type {(match: string, css: string) => string} */
const minifyStyles = (_, css) =>
  JSON.stringify(transformSync(css, { ...SETTINGS, loader: "css" }).code);

/** @param {string} path Markup and styles that a script imports become strings. */
function textOf(path) {
  const text = readFileSync(path, "utf8");
  if (path.endsWith(".css")) return transformSync(text, { ...SETTINGS, loader: "css" }).code;
  return text.replace(/<!--.*?-->/gs, "").replace(/\n\s*/g, " ");
}

/** Bundlers warn of an address that they cannot follow, and minifying drops the comments for them. */
const UNFOLLOWED = "import(/* webpackIgnore: true */ /* @vite-ignore */ ";

/**
 * Bundles a module into one file, and what it imports on demand into chunks beside that. Rolldown
 * does this, because esbuild would cut what they share out of the first file, into further requests.
 * @param {string} source
 * @param {string} file
 */
export async function writeChunks(source, file) {
  const dir = dirname(file);
  const name = relative(dir, file).replace(".js", "");
  await link({
    input: { [name]: source },
    preserveEntrySignatures: "allow-extension",
    output: { dir, format: "esm", chunkFileNames: `${name}-[name]-[hash].js` },
    plugins: [
      {
        name: "lowbit-sudoku",
        resolveId(path, importer) {
          const target = importer && path.startsWith(".") && resolve(importer, "..", path);
          if (!target || !staysApart(target)) return undefined;
          const id = relative(dir, target).replaceAll(sep, "/").replace(/^\w/, "./$&");
          return { id, external: "absolute" };
        },
        load: (path) =>
          /\.(html|css)$/.test(path) ? { code: textOf(path), moduleType: "text" } : undefined,
        transform: (code) => code.replace(STYLES, minifyStyles),
        generateBundle(_, files) {
          for (const chunk of Object.values(files)) {
            if (chunk.type !== "chunk") continue;
            const { code } = transformSync(chunk.code, { ...SETTINGS, format: "esm" });
            chunk.code = code.replace(/\bimport\((?!")/g, UNFOLLOWED);
          }
        },
      },
    ],
  });
}

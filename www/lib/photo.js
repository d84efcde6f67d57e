// `lowbit-sudoku/photo`. The build bundles the folder `photo`, where `scan.js` describes it.

/**
 * @typedef {import("./photo/types.js").Scan} Scan
 * @typedef {import("./photo/types.js").ScanOptions} ScanOptions
 */

export { scan } from "./wasm/photo.js";

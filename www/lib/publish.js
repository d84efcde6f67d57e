// `lowbit-sudoku/publish`. The build bundles the folder `publish`, where `api.js` describes it.

/**
 * @typedef {import("./publish/types.js").Book} Book
 * @typedef {import("./publish/types.js").BookOptions} BookOptions
 * @typedef {import("./publish/types.js").Column} Column
 * @typedef {import("./publish/types.js").Sheet} Sheet
 * @typedef {import("./publish/types.js").Table} Table
 * @typedef {import("./publish/types.js").TableOptions} TableOptions
 */

export { book, sheets, table } from "./wasm/publish.js";

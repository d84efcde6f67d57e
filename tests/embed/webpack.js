import assert from "node:assert/strict";
import { promisify } from "node:util";
import webpack from "webpack";

/** A production build in a project, which must draw no error and no warning about the code. */
export async function runWebpack(project, config) {
  const quick = { optimization: { minimize: false }, performance: false };
  const options = { mode: "production", context: project.folder, ...quick, ...config };
  const { errors, warnings } = (await promisify(webpack)(options)).compilation;
  assert.deepEqual([...errors, ...warnings].map(String), []);
}

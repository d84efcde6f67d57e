import { worded } from "./language.js";
import { warnOfUnknown } from "./unknown-options.js";

/**
 * Makes a call, whose errors and warnings are then in its caller's language.
 * @template Result
 * @param {import("../types.js").CallOptions | undefined} options
 * @param {() => Result | Promise<Result>} call
 * @returns {Promise<Result>}
 */
export async function spoken(options, call) {
  const warning = warnOfUnknown(options);
  try {
    return await call();
  } catch (error) {
    throw await worded(error, options?.language);
  } finally {
    if (warning) await warning;
  }
}

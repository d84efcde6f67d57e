// A long chain is shown a link at a time.

/** The most sentences that are read at once. */
const SHORT = 4;

/** @param {import("../../types.js").Step} step Its frames, if it is too long to show whole. */
export const framesOf = ({ frames = [] }) => (frames.length > SHORT ? frames : undefined);

// A hook for Node's loader: a copy of the runtime, named by a query, gets its own copies of the
// chunks that it loads, and they import that copy in turn.

export function resolve(specifier, context, next) {
  const query = /\/wasm\/[\w-]+\.js(\?\d+)$/.exec(context.parentURL)?.[1];
  return next(query && /^\.\/runtime/.test(specifier) ? specifier + query : specifier, context);
}

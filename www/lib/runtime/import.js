let failures = 0;

/**
 * Runs an `import()`. Chrome remembers a failed one for the life of the page, so the address that
 * its error names is tried again under another query.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function importAfresh(load) {
  try {
    return await load();
  } catch (error) {
    const address = error instanceof TypeError && /imported module: (\S+)$/.exec(error.message);
    if (!address) throw error;
    const url = new URL(address[1]);
    url.searchParams.set("retry", String(failures));
    return import(url.href).catch(() => {
      failures++;
      throw error;
    });
  }
}

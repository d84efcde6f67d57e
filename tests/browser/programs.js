import { attempt, which } from "../../tools/shell.js";

/** The path of a program. Where that needs no password, as in a container, Debian installs it. */
export async function ensureProgram(name, ...packages) {
  if (!which(name) && process.getuid?.() === 0 && which("apt-get")) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    await attempt("apt-get", ["update", "-qq"], { env });
    await attempt("apt-get", ["install", "-qq", "--no-install-recommends", ...packages], { env });
  }
  return which(name);
}

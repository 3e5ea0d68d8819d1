import { globMatcher } from "../repository/globs.js";
import { ConfigError } from "../yaml/config-error.js";

/** Tests absolute paths against a glob of ruff's, flake8's or isort's, whose `*` passes a `/`. */
export function toolGlob(glob: string, folder: string): (path: string) => boolean {
  if (glob.startsWith("!")) {
    const matches = toolGlob(glob.replace(/^!+/, ""), folder);
    return (path) => !matches(path);
  }
  // Within a name, two stars mean no more than one.
  const plain = glob.replace(/\*{2,}(?=[^/*])/g, "*");
  const deep = glob.includes("/") ? plain.replace(/(?<=^|\/)\*(?!\*)/g, "**/*") : plain;
  try {
    return globMatcher([deep], folder);
  } catch (error) {
    // Faults in another tool's config are for that tool to report.
    if (ConfigError.is(error)) return () => false;
    throw error;
  }
}

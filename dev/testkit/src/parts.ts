import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const repositoryRoot: string = fileURLToPath(new URL("../../..", import.meta.url));

export const pyvetScript: string = join(repositoryRoot, "packages/pyvet/bin/pyvet.js");

/** A program in the environment that `npm test` makes from `dev/python/ENVIRONMENT.txt`. */
export function devProgram(environment: string, name = "python"): string {
  return join(repositoryRoot, ".cache", "python", environment, "bin", name);
}

/**
 * A program that `.ci/parts` installs, under `.cache/parts/bin` or on the PATH. Where it is
 * missing a test may skip itself, except in CI, where this throws.
 */
export function systemProgram(name: string): string | undefined {
  const folders = [join(repositoryRoot, ".cache", "parts", "bin")];
  folders.push(...(process.env.PATH ?? "").split(delimiter));
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found && process.env.CI) throw new Error(`${name} is missing: install it in .ci/parts.`);
  return found;
}

/** Outside test data, kept beside the repository. Undefined where it is absent. */
export function sharedData(path: string): string | undefined {
  const file = join(process.env.PYVET_TEST_DATA ?? join(repositoryRoot, "../shared/data"), path);
  return existsSync(file) ? file : undefined;
}

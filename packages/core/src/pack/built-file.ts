import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";

let folder: string | undefined;

/** The path of one of this package's built entries, for a process or a thread that loads it. */
export function builtFile(name: string): string {
  folder ??= join(
    dirname(createRequire(import.meta.url).resolve("@pyvet/core/package.json")),
    "dist",
  );
  return folder + sep + name;
}

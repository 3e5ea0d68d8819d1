import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The path of one of this package's built entries, for a process or a thread that loads it. */
export function builtFile(name: string): string {
  const manifest = createRequire(import.meta.url).resolve("@pyvet/core/package.json");
  return join(dirname(manifest), "dist", name);
}

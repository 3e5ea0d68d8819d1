import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The path of a file in this package's build. */
export function builtFile(name: string): string {
  const manifest = createRequire(import.meta.url).resolve("@pyvet/server/package.json");
  return join(dirname(manifest), "dist", name);
}

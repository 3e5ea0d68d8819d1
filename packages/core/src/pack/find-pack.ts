import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { ConfigError, type ConfigLocation } from "../yaml/config-error.js";
import type { PackReference } from "./types.js";

/** The real folder of a pack given by path or npm name. None of the package's code is touched. */
export function findPack({ specifier, from }: PackReference, where: () => ConfigLocation): string {
  const path = resolve(from, specifier.replace(/(^|[/\\])pack\.yaml$/, "$1"));
  const isPath = isAbsolute(specifier) || specifier.startsWith(".");
  const searched = isPath ? [] : createRequire(join(resolve(from), "-")).resolve.paths("pack");
  const folders = [path, ...(searched ?? []).map((modules) => join(modules, specifier))];
  const found = folders.find((folder) => existsSync(join(folder, "pack.yaml")));
  if (found) return realpathSync(found);
  const existing = folders.find(existsSync);
  const reason = existing
    ? `${existing} is no pack: it has no pack.yaml. Add one, with "version: 1" and a name.`
    : `The pack "${specifier}" was not found from ${from}. ${isPath ? "Check the path." : "Install it, or give its path."}`;
  throw new ConfigError(reason, where());
}

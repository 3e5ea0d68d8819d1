import { dirname, join, resolve } from "node:path";
import { byFolder } from "../repository/by-folder.js";
import { Folders } from "../repository/folders.js";
import { readConfig } from "./read-config.js";
import type { Config, ConfigInput } from "./types.js";

/**
 * Loads the config at a path, or checks one given as an object. With neither, it is the nearest
 * `pyvet.yaml` at or above `cwd`, if there is one. Any fault is a `ConfigError`.
 */
export async function loadConfig(
  source?: string | ConfigInput,
  cwd: string = process.cwd(),
): Promise<Config> {
  const given = source ?? findConfig(resolve(cwd));
  if (given === undefined) return { root: resolve(cwd) };
  if (typeof given !== "string") {
    // zod takes longer to load than a check takes, so only a config pays for it.
    const { configSchema } = await import("./schema.js");
    const { checkShape } = await import("../yaml/check-shape.js");
    const locate = () => ({ file: "config" });
    return { ...checkShape(given, configSchema, locate), root: resolve(cwd), locate };
  }
  const file = resolve(cwd, given);
  const { value, locate } = await readConfig(file);
  return { ...value, file, root: dirname(file), locate };
}

/** The nearest config at or above a folder. */
export function findConfig(cwd: string): string | undefined {
  return createConfigFinder()(cwd);
}

/** Returns a look-up of the nearest config, which asks about each folder once. */
export function createConfigFinder(
  folders = new Folders(),
): (folder: string) => string | undefined {
  const nearest: (folder: string) => string | undefined = byFolder((folder) => {
    const name = ["pyvet.yaml", "pyvet.yml"].find((one) => folders.has(folder, one));
    if (name) return join(folder, name);
    return dirname(folder) === folder ? undefined : nearest(dirname(folder));
  });
  return nearest;
}

import { createRequire, register } from "node:module";
import { pathToFileURL } from "node:url";
import { ConfigError } from "../yaml/config-error.js";
import { builtFile } from "./built-file.js";

let hooked = false;

/** The default export of a trusted pack's module, which need not have `@pyvet/core` installed. */
export async function importTrusted(file: string): Promise<unknown> {
  try {
    if (!hooked) createRequire(file).resolve("@pyvet/core");
  } catch {
    register(pathToFileURL(builtFile("core-fallback.js")));
    hooked = true;
  }
  try {
    return (await import(pathToFileURL(file).href)).default;
  } catch (error) {
    throw new ConfigError(`The module cannot be loaded: ${String(error)}`, { file });
  }
}

import { resolve } from "node:path";
import envPaths from "env-paths";
import type { FetchOptions } from "./progress.js";

export function inCache({ cacheFolder }: FetchOptions, ...parts: string[]): string {
  const usual = process.env.PYVET_CACHE_DIR || envPaths("pyvet", { suffix: "" }).cache;
  return resolve(cacheFolder ?? usual, ...parts);
}

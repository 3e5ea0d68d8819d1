import { basename, join, resolve } from "node:path";
import envPaths from "env-paths";

/** Where pyvet keeps what it can make again: `PYVET_CACHE_DIR`, or the user's cache folder. */
export function cacheFolder(): string {
  return resolve(process.env.PYVET_CACHE_DIR || envPaths("pyvet", { suffix: "" }).cache);
}

/**
 * A file in the cache for what is made from `path`. Two paths may share one, so its content must
 * say what it was made from.
 */
export function cacheEntry(kind: string, path: string): string {
  let hash = 0;
  for (const character of path) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return join(cacheFolder(), kind, `${basename(path)}-${hash.toString(36)}`);
}

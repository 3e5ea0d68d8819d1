import { mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { kindNames } from "@pyvet/analyzer/model";
import { cacheFolder } from "./cache-folder.js";

const version = 1;
/** A file changed this recently could change again without its times showing it. */
const settleMs = 2000;

/** What `make` gave for a pack when its files, and this build of the engine, were as they are now. */
export async function cached<T>(
  folder: string,
  files: readonly string[],
  make: () => Promise<T>,
): Promise<T> {
  let entry: { file: string; key: string } | undefined;
  try {
    entry = entryFor(folder, files);
    const stored = entry && JSON.parse(readFileSync(entry.file, "utf8"));
    if (stored?.version === version && stored.key === entry?.key) return stored.value;
  } catch {
    // A missing or damaged entry is a miss, and `make` reports an unreadable pack.
  }
  const value = await make();
  if (entry) await store(entry.file, JSON.stringify({ version, key: entry.key, value }));
  return value;
}

function entryFor(
  folder: string,
  files: readonly string[],
): { file: string; key: string } | undefined {
  let key = kindNames.join(" ");
  for (const file of [fileURLToPath(import.meta.url), ...files]) {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    if (Date.now() - ctimeMs < settleMs) return undefined;
    key += `\n${file} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  }
  // The key decides whether an entry is right, so a weak hash will do for its name.
  let hash = 0;
  for (const character of folder) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return {
    file: join(cacheFolder(), "packs", `${basename(folder)}-${hash.toString(36)}.json`),
    key,
  };
}

async function store(file: string, text: string): Promise<void> {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    await (await import("write-file-atomic")).default(file, text, { fsync: false });
  } catch {
    // Where nothing can be written, each start compiles the pack again.
  }
}

import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { kindNames } from "@pyvet/analyzer/model";
import { fileStamp } from "../repository/file-stamp.js";
import { builtFile } from "./built-file.js";
import { cacheEntry } from "./cache-folder.js";

const version = 1;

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
  for (const file of [builtFile("index.js"), ...files]) {
    const stamp = fileStamp(file);
    if (!stamp) return undefined;
    key += `\n${file} ${stamp}`;
  }
  return { file: `${cacheEntry("packs", folder)}.json`, key };
}

async function store(file: string, text: string): Promise<void> {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    await (await import("write-file-atomic")).default(file, text, { fsync: false });
  } catch {
    // Where nothing can be written, each start compiles the pack again.
  }
}

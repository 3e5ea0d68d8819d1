import { readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const dayMs = 24 * 3600 * 1000;
const keptMs = 30 * dayMs;

/** The folders of entries. The cache holds more, such as Python environments, which must stay. */
const entryFolder = /^(packs|configs|baselines|parser|check-\d+|code-v\d+\.\d+\.\d+-[\w.-]+)$/;

/** At most once a day, removes the entries of a cache that were written over 30 days ago. */
export function sweepCache(cache: string): void {
  const marker = join(cache, "pyvet-swept");
  if (ageOf(marker) < dayMs) return;
  writeFileSync(marker, "");
  for (const child of readdirSync(cache, { withFileTypes: true })) {
    if (child.isDirectory() && entryFolder.test(child.name)) sweepFolder(join(cache, child.name));
  }
}

function sweepFolder(folder: string): void {
  const entries = readdirSync(folder, { withFileTypes: true });
  const old = entries.filter((entry) => entry.isFile() && ageOf(join(folder, entry.name)) > keptMs);
  for (const { name } of old) rmSync(join(folder, name), { force: true });
  if (old.length > 0 && old.length === entries.length) rmdirSync(folder);
}

function ageOf(file: string): number {
  return Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

import {
  closeSync,
  openSync,
  readdirSync,
  readSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

/** Begins every entry. The cache may be a folder of the user's, so no other file is ever removed. */
export const signature: Buffer = Buffer.from("\0pyvet cache");

const dayMs = 24 * 3600 * 1000;
const keptMs = 30 * dayMs;

/** The folders of entries. The cache holds more, such as Python environments, which must stay. */
const entryFolder = /^(packs|configs|baselines|scans|check-\d+)$/;

/** Where earlier releases kept compiled code and notes on the parser, which nothing reads. */
const unusedFolder = /^(parser|code-v\d+\.\d+\.\d+-[\w.-]+)$/;

/** Removes a cache's unused entries and, at most once a day, those written over 30 days ago. */
export function sweepCache(cache: string): void {
  const marker = join(cache, "pyvet-swept");
  const isDue = ageOf(marker) >= dayMs;
  if (isDue) writeFileSync(marker, "");
  for (const child of readdirSync(cache, { withFileTypes: true })) {
    if (!child.isDirectory()) continue;
    const folder = join(cache, child.name);
    if (unusedFolder.test(child.name)) sweepFolder(folder, -Infinity);
    else if (isDue && entryFolder.test(child.name)) sweepFolder(folder, keptMs);
  }
}

function sweepFolder(folder: string, maxAgeMs: number): void {
  const children = readdirSync(folder, { withFileTypes: true });
  const old = children
    .filter((child) => child.isFile())
    .map(({ name }) => join(folder, name))
    .filter((file) => ageOf(file) > maxAgeMs && isEntry(file));
  for (const file of old) rmSync(file, { force: true });
  if (old.length > 0 && old.length === children.length) rmdirSync(folder);
}

function ageOf(file: string): number {
  return Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

function isEntry(file: string): boolean {
  const start = Buffer.alloc(signature.length);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    readSync(descriptor, start);
    return start.equals(signature);
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

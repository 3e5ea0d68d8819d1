// Loading modules takes several times as long as checking a file, and editors and hooks check one
// at a time. So `pyvet check` runs from one script, whose compiled form is kept between starts.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { cacheEntry } from "@pyvet/core/repository";

type Exports = typeof import("./script.js");

const file = join(__dirname, "script.cjs");

/** Runs `pyvet check`. */
export async function main(args: string[]): Promise<void> {
  const { exports, keep } = load();
  await exports.main(args);
  // Only now has V8 compiled all that a check uses.
  if (process.exitCode !== 2 && process.exitCode !== undefined) keep();
}

/** Checks a worker thread's share of the files. */
export function work(): Promise<void> {
  return load().exports.work();
}

function load(): { exports: Exports; keep(): void } {
  // V8 takes any cached code that was made from a source of the same length.
  const { ino, mtimeMs, ctimeMs } = statSync(file);
  const key = Buffer.from(`${file} ${ino} ${mtimeMs} ${ctimeMs}\n`);
  const entry = cacheEntry(`code-${process.version}-${process.arch}`, file);
  const cachedData = readEntry(entry, key);
  const script = new Script(readFileSync(file, "utf8"), {
    filename: file,
    cachedData: cachedData?.length ? cachedData : undefined,
  });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module, require, homeOf, (specifier: string) => import(specifier));
  return {
    exports: module.exports,
    keep() {
      if (script.cachedDataRejected === false) return;
      // The first run also compiles the packs, with much code that later runs would load for nothing.
      writeEntry(entry, cachedData ? Buffer.concat([key, script.createCachedData()]) : key);
    },
  };
}

/** What `import.meta.url` stands for in a bundled package's code: its installed entry. */
function homeOf(name: string): string {
  const entry = name === "pyvet" ? join(__dirname, "..", "index.js") : require.resolve(name);
  return pathToFileURL(entry).href;
}

function readEntry(entry: string, key: Buffer): Buffer | undefined {
  try {
    const bytes = readFileSync(entry);
    return bytes.subarray(0, key.length).equals(key) ? bytes.subarray(key.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeEntry(entry: string, bytes: Buffer): void {
  try {
    mkdirSync(dirname(entry), { recursive: true, mode: 0o700 });
    writeFileSync(`${entry}.${process.pid}`, bytes);
    renameSync(`${entry}.${process.pid}`, entry);
  } catch {
    // Where nothing can be written, each start compiles the script again.
  }
}

// Loading modules takes several times as long as checking a file, and editors and hooks check one
// at a time. So `pyvet check` runs from one script, whose compiled form is kept between starts.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { cacheEntry } from "@pyvet/core/repository";

type Exports = typeof import("./script.js");

const file = join(__dirname, "script.cjs");
const entry = cacheEntry(`code-${process.version}-${process.arch}`, file);
const { ino, mtimeMs, ctimeMs } = statSync(file);
/** Begins the entry, since V8 takes any cached code that was made from a source of the same length. */
const key = Buffer.from(`${file} ${ino} ${mtimeMs} ${ctimeMs}\n`);

/** Runs `pyvet check`. */
export async function main(args: string[]): Promise<void> {
  const { exports, script, kept } = load();
  if (script.cachedDataRejected === false) return exports.main(args);
  const { cachedDataVersionTag }: typeof import("node:v8") = require("node:v8");
  const tag = cachedDataVersionTag();
  await exports.main(args);
  // The first run also compiles the packs, with much code that later runs would load for nothing.
  if (!kept) writeEntry(Buffer.alloc(0));
  // Only a whole check compiles what the next one needs, and V8 refuses code from other flags.
  else if ([0, 1].includes(process.exitCode as number) && tag === cachedDataVersionTag()) {
    writeEntry(script.createCachedData());
  }
}

/** Checks a worker thread's share of the files. */
export function work(): Promise<void> {
  return load().exports.work();
}

function load(): { exports: Exports; script: Script; kept: Buffer | undefined } {
  const kept = readEntry();
  const script = new Script(readFileSync(file, "utf8"), {
    filename: file,
    cachedData: kept?.length ? kept : undefined,
  });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module, require, homeOf, (specifier: string) => import(specifier));
  return { exports: module.exports, script, kept };
}

/** What `import.meta.url` stands for in a bundled package's code: its installed entry. */
function homeOf(name: string): string {
  const path = name === "pyvet" ? join(__dirname, "..", "index.js") : require.resolve(name);
  return pathToFileURL(path).href;
}

function readEntry(): Buffer | undefined {
  try {
    const bytes = readFileSync(entry);
    return bytes.subarray(0, key.length).equals(key) ? bytes.subarray(key.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeEntry(code: Buffer): void {
  try {
    mkdirSync(dirname(entry), { recursive: true, mode: 0o700 });
    writeFileSync(`${entry}.${process.pid}`, Buffer.concat([key, code]));
    renameSync(`${entry}.${process.pid}`, entry);
  } catch {
    // Where nothing can be written, each start compiles the script again.
  }
}

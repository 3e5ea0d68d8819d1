import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { cacheEntry, entryFile } from "@pyvet/core/repository";
import { homeOf, requireBuiltIn, requireOf } from "./installed.js";

/** The bundled scripts: the command's own, and one for each library that it seldom needs. */
export interface Scripts {
  command(): typeof import("./script.js");
  /** Keeps the compiled form of each script that had none or was due, as far as it has run. */
  keep(): void;
}

const renewalMs = 3600 * 1000;

/** Threads run with other flags of V8 than a start does, so each `role` keeps its own code. */
export function openScripts(role: "main" | "thread"): Scripts {
  const loaded = new Map<string, unknown>();
  const keepers: (() => void)[] = [];
  const host = { homeOf, requireOf, load, import: (specifier: string) => import(specifier) };

  function load(name: string): unknown {
    if (!loaded.has(name)) {
      const module = { exports: {} };
      compile(join(__dirname, `${name}.cjs`)).runInThisContext()(
        module,
        module.exports,
        requireBuiltIn,
        host,
      );
      loaded.set(name, module.exports);
    }
    return loaded.get(name);
  }

  function compile(file: string): Script {
    const { ino, mtimeMs, ctimeMs } = statSync(file);
    // V8 itself takes any code that was made from a source of the same length, however damaged.
    const place = `${cacheEntry(`code-${process.version}-${process.arch}`, file)}-${role}`;
    const entry = entryFile(place, `${file} ${ino} ${mtimeMs} ${ctimeMs}`);
    const cachedData = entry.read();
    const script = new Script(readFileSync(file).toString(), { filename: file, cachedData });
    if (script.cachedDataRejected !== false || isDue(place)) {
      const { cachedDataVersionTag }: typeof import("node:v8") = require("node:v8");
      const tag = cachedDataVersionTag();
      // The next start would refuse code that was written after the flags had changed.
      keepers.push(() => tag === cachedDataVersionTag() && entry.write(script.createCachedData()));
    }
    return script;
  }

  return {
    command: () => load("script") as ReturnType<Scripts["command"]>,
    keep() {
      for (const keep of keepers) keep();
    },
  };
}

/** An entry holds only the functions that ran, so now and then a start adds its own to them. */
function isDue(entry: string): boolean {
  return Date.now() - (statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? 0) > renewalMs;
}

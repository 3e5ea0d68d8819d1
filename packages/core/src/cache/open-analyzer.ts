import { createRequire } from "node:module";
import { type Analyzer, createAnalyzer } from "@pyvet/analyzer";
import { cacheEntry } from "./cache-folder.js";
import { jsonEntry, stampsOf } from "./json-entry.js";

/** The files of the parser's addon, as they were when it loaded. */
interface LoadedAddon {
  readonly files: readonly string[];
  readonly stamps: string;
}

/**
 * Few texts need the parser's addon, which is slow to load. But the fallback cannot be loaded in
 * the middle of a check, so the addon waits only where this Node is known to load these very files.
 */
export async function openAnalyzer(useCache: boolean): Promise<Analyzer> {
  // Node's own file tells apart two containers that share the addon, but not the system's libraries.
  const sources = [process.execPath];
  const node = [process.version, process.execArgv, process.env.NODE_OPTIONS];
  const place = cacheEntry("parser", `${import.meta.url}-${process.version}`);
  const entry = useCache ? jsonEntry<LoadedAddon>(place, sources, JSON.stringify(node)) : undefined;
  const known = entry?.read();
  if (known && known.stamps === stampsOf(() => known.files)) return createAnalyzer({ lazy: true });
  const analyzer = await createAnalyzer();
  if (entry && analyzer.backend === "native") {
    const loaded = Object.keys(createRequire(import.meta.url).cache);
    const files = loaded.filter((file) => /[/\\]tree-sitter(-python)?[/\\]/.test(file));
    const stamps = stampsOf(() => files);
    if (stamps) entry.write({ files, stamps });
  }
  return analyzer;
}

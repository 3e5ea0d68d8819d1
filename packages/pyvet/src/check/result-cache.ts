import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Validator } from "@pyvet/core";
import { entryFile, type Folders, readBytes } from "@pyvet/core/internal";
import { cacheFolder } from "@pyvet/options/internal";
import type { Plan } from "./file-checker.js";
import type { OpenedProject } from "./opened-project.js";
import { gradesOf, type Outcome } from "./outcome.js";

/** Outcomes from earlier checks. It only ever saves time: a fault in it is a miss. */
export interface ResultCache {
  get(path: string): Outcome | undefined;
  set(path: string, outcome: Outcome): void;
  save(): void;
}

/** The outcomes for one folder's files. */
interface Shard {
  readonly file: ReturnType<typeof entryFile>;
  readonly outcomes: Map<string, Entry>;
}

interface Entry extends Outcome {
  /** While the file has this stamp, it need not be read. */
  stamp?: string | undefined;
}

const version = 2;

export function hash(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest().toString("hex", 0, 16);
}

export function openResultCache(
  validator: Validator,
  plan: Plan,
  { tracker, factsOf }: OpenedProject,
  folders: Folders,
): ResultCache {
  const store = join(cacheFolder(), `check-${version}`);
  const settings = hash(JSON.stringify([process.cwd(), plan.validator, plan.context]));
  const code = hash(JSON.stringify(codeFolders(validator).map((folder) => describeFolder(folder))));
  const shards = new Map<string, Shard>();
  const changed = new Set<Shard>();
  const shardOf = (folder: string): Shard => {
    let shard = shards.get(folder);
    if (!shard) {
      const name = hash(settings + folder);
      // All but a file's content that its findings depend on.
      const key = `${name} ${code} ${JSON.stringify(factsOf(folder))}`;
      shard = readShard(entryFile(join(store, name), key));
      shards.set(folder, shard);
    }
    return shard;
  };
  return {
    get(path) {
      const shard = shardOf(dirname(path));
      const outcome = shard.outcomes.get(basename(path));
      const stamp = folders.stamp(path);
      if (!outcome) return undefined;
      if (!stamp || outcome.stamp !== stamp) {
        // Reading a pipe would leave nothing in it to check.
        if (!statSync(path).isFile()) return undefined;
        if (outcome.content !== hash(readBytes(path))) return undefined;
        outcome.stamp = stamp;
        if (stamp) changed.add(shard);
      }
      if (outcome.asked && !tracker.holds(outcome.asked)) return undefined;
      if (!plan.fix) return outcome;
      const willChange = gradesOf([outcome]).some(({ fixable, fixSafety }) =>
        plan.fix === "unsafe" ? fixSafety : fixable,
      );
      return willChange ? undefined : outcome;
    },
    set(path, outcome) {
      // A rule that broke, as by running out of time, may do better on the next try.
      if (!outcome.content || outcome.failed) return;
      const shard = shardOf(dirname(path));
      shard.outcomes.set(basename(path), { ...outcome, fixed: 0, stamp: folders.stamp(path) });
      changed.add(shard);
    },
    save() {
      for (const { file, outcomes } of changed) file.write(serialize(outcomes));
    },
  };
}

function readShard(file: Shard["file"]): Shard {
  const bytes = file.read();
  try {
    return { file, outcomes: bytes ? deserialize(bytes) : new Map() };
  } catch {
    // A later Node wrote it.
    return { file, outcomes: new Map() };
  }
}

/** Where the code and rules that decide a finding lie: pyvet's own packages, and the packs. */
function codeFolders(validator: Validator): string[] {
  const { resolve } = createRequire(import.meta.url);
  const manifests = ["../package.json", "@pyvet/core/package.json", "@pyvet/analyzer/package.json"];
  const own = manifests.map((manifest) => join(dirname(resolve(manifest)), "dist"));
  return [...own, ...validator.packs.flatMap(({ folder }) => folder ?? [])];
}

/** Changes whenever a rule or module in the folder does, even by a tool that keeps its date. */
function describeFolder(folder: string, links = 0): unknown[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name === "node_modules" || entry.name.startsWith(".")) return [];
    const stats = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
    // Counting the links that were followed ends a cycle of them.
    const followed = links + Number(entry.isSymbolicLink());
    if (stats?.isDirectory()) return followed > 2 ? [] : describeFolder(path, followed);
    return stats?.isFile() && /\.(ya?ml|[cm]?js|json)$/i.test(entry.name)
      ? [path, hash(readFileSync(path))]
      : [];
  });
}

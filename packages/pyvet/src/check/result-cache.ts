import { createHash } from "node:crypto";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Validator } from "@pyvet/core";
import { cacheFolder, createFactFinder, fileStamp, readBytes } from "@pyvet/core/repository";

import type { Outcome, Plan } from "./file-checker.js";

/** Outcomes from earlier checks. It only ever saves time: a fault in it is a miss. */
export interface ResultCache {
  get(path: string): Outcome | undefined;
  set(path: string, outcome: Outcome): void;
  save(): void;
}

/** The outcomes for one folder's files. */
interface Shard {
  readonly file: string;
  /** Stands for all but a file's content that its findings depend on. */
  readonly key: string;
  readonly outcomes: Map<string, Entry>;
}

interface Entry extends Outcome {
  /** While the file has this stamp, it need not be read. */
  stamp?: string | undefined;
}

const version = 1;
const keptMs = 30 * 24 * 3600 * 1000;

export function hash(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

export function openResultCache(validator: Validator, plan: Plan): ResultCache {
  const store = resolve(cacheFolder(), `check-${version}`);
  const settings = hash(JSON.stringify([process.cwd(), plan.validator, plan.context]));
  const code = hash(JSON.stringify(codeFolders(validator).map((folder) => describeFolder(folder))));
  const factsOf = createFactFinder(plan.validator.config.root);
  const shards = new Map<string, Shard>();
  const changed = new Set<Shard>();
  const stamps = new Map<string, string | undefined>();
  const shardOf = (folder: string): Shard => {
    const shard =
      shards.get(folder) ??
      readShard(
        join(store, `${hash(settings + folder)}.json`),
        hash(code + JSON.stringify(factsOf(folder))),
      );
    shards.set(folder, shard);
    return shard;
  };
  return {
    get(path) {
      const shard = shardOf(dirname(path));
      const outcome = shard.outcomes.get(basename(path));
      const stamp = fileStamp(path);
      stamps.set(path, stamp);
      if (!outcome) return undefined;
      if (!stamp || outcome.stamp !== stamp) {
        // Reading a pipe would leave nothing in it to check.
        if (!statSync(path).isFile()) return undefined;
        if (outcome.content !== hash(readBytes(path))) return undefined;
        outcome.stamp = stamp;
        if (stamp) changed.add(shard);
      }
      if (!plan.fix) return outcome;
      const willChange = outcome.findings.some(({ fixable, fixSafety }) =>
        plan.fix === "unsafe" ? fixSafety : fixable,
      );
      return willChange ? undefined : outcome;
    },
    set(path, outcome) {
      // A rule that broke, as by running out of time, may do better on the next try.
      if (!outcome.content || outcome.findings.some(({ data }) => data?.failure)) return;
      const shard = shardOf(dirname(path));
      shard.outcomes.set(basename(path), { ...outcome, fixed: 0, stamp: stamps.get(path) });
      changed.add(shard);
    },
    save() {
      try {
        if (changed.size > 0) writeShards(store, changed);
      } catch {
        // A read-only or full disk costs the next check some time, and this one nothing.
      }
    },
  };
}

function readShard(file: string, key: string): Shard {
  try {
    const stored = JSON.parse(readFileSync(file, "utf8"));
    return { file, key, outcomes: new Map(stored.key === key ? stored.outcomes : []) };
  } catch {
    return { file, key, outcomes: new Map() };
  }
}

function writeShards(store: string, shards: Iterable<Shard>): void {
  // Findings quote source lines, so only their owner may read them.
  mkdirSync(store, { recursive: true, mode: 0o700 });
  for (const { file, key, outcomes } of shards) {
    writeFileSync(`${file}.${process.pid}`, JSON.stringify({ key, outcomes: [...outcomes] }));
    renameSync(`${file}.${process.pid}`, file);
  }
  const stamp = join(store, "swept");
  const age = (file: string): number =>
    Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (age(stamp) < keptMs) return;
  writeFileSync(stamp, "");
  for (const name of readdirSync(store)) {
    if (age(join(store, name)) > keptMs) rmSync(join(store, name), { force: true });
  }
}

/** Where the code and rules that decide a finding lie: the script that is running, and the packs. */
function codeFolders(validator: Validator): string[] {
  const script = fileURLToPath(new URL("check", import.meta.url));
  return [script, ...validator.packs.flatMap(({ folder }) => folder ?? [])];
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

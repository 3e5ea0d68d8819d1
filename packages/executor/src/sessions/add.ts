import { basename } from "node:path";
import type { AddOptions, Limits } from "../contract.js";
import { DataError, dataErrorFrom, prepareData } from "../data/index.js";
import { ExecutorError } from "../executor-error.js";
import { resolveAccess } from "../runs/access.js";
import { failureOf, loadFailure } from "../runs/failure.js";
import type { JsonValue } from "../values/index.js";
import type { Verdict } from "../workers/worker.js";
import { type Ask, throwIfEnded } from "./save.js";
import type { SessionFolder } from "./session-folder.js";

/** Copies the files to the inbox, and has the sandbox read the tables, and only then links the files. */
export async function addToSession(
  ask: Ask,
  folder: SessionFolder,
  limits: Limits,
  { data, files, signal }: AddOptions,
): Promise<void> {
  const { specs, files: tablePaths } = await prepareData(data);
  const asked = await resolveAccess({ data, files }, tablePaths);
  const { inbox } = folder;
  const present = await folder.given();
  const before = folder.fixedLinks ? folder.sources : [...present.values()];
  const copies = new Map<string, string>();
  const links = new Map<string, string>();
  const written: string[] = [];
  try {
    for (const source of new Set([...Object.values(asked.links), ...tablePaths])) {
      copies.set(source, await inbox.copy(basename(source), source));
    }
    const copyOf = (source: string): string => copies.get(source) ?? source;
    for (const [name, source] of Object.entries(asked.links)) links.set(name, copyOf(source));
    for (const [name, bytes] of asked.inMemory) links.set(name, await inbox.write({ name, bytes }));
    for (const [variable, spec] of Object.entries(specs) as [string, Record<string, JsonValue>][]) {
      const file = asked.tablesInMemory.get(variable);
      if (file) {
        spec.path = await inbox.write({ name: file.name, bytes: file.bytes });
        written.push(spec.path);
        if (asked.tableFiles[file.name] === variable) links.set(file.name, spec.path);
      } else if (spec.kind === "file") spec.path = copyOf(String(spec.path));
    }
    await folder.refuseFolders(links.keys());
    const request = { specs, names: [...links.keys()], tables: asked.tableFiles };
    const { verdict } = await ask({ action: "add", request }, limits, undefined, signal);
    if (!verdict.kept) {
      signal?.throwIfAborted();
      throwIfEnded(verdict);
      throw addFailure(verdict, limits);
    }
    if (folder.fixedLinks) folder.keepOnly(present);
    await folder.link(links, asked.tableFiles);
  } finally {
    const used = new Set(folder.sources);
    const idle = [...copies.values(), ...written, ...links.values(), ...before].filter(
      (p) => !used.has(p),
    );
    await Promise.all([...new Set(idle)].map((path) => inbox.discard(path)));
  }
}

function addFailure(verdict: Verdict, limits: Limits): Error {
  if (verdict.outcome === "memory") {
    const problem = `It does not fit in the session's ${limits.memoryMb.toLocaleString("en-US")} MiB. Use less data, or open the session with a higher memoryMb.`;
    return new DataError({ reason: "memory", problem });
  }
  if (verdict.outcome !== "replied") return loadFailure({ ...verdict, started: false }, limits);
  try {
    return dataErrorFrom(JSON.parse(verdict.body.toString()));
  } catch {
    return new ExecutorError("load-failed", failureOf(verdict, limits).message);
  }
}

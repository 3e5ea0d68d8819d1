import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { isInside, upward } from "@pyvet/core/internal";

const configFiles = ["pyvet.yaml", "pyvet.yml"];
const packFile = /^[^.].*\.(ya?ml|[cm]?js)$/i;

/**
 * Tells when a file or a pack has changed on disk. It looks for itself, because many editors
 * watch no files, and none watches a pack outside the workspace.
 */
export class SettingsWatch {
  readonly #files = new Map<string, string>();
  readonly #packs = new Map<string, string>();

  addFile(file: string): void {
    if (!this.#files.has(file)) this.#files.set(file, stampOf(file));
  }

  /** Watches each config that could govern the code in a folder, whether or not it exists yet. */
  addSettingsOf(folder: string): void {
    for (const parent of upward(folder)) {
      for (const name of configFiles) this.addFile(join(parent, name));
    }
  }

  addPack(folder: string): void {
    if (!this.#packs.has(folder)) this.#packs.set(folder, stampOfPack(folder));
  }

  /** Whether a file is one that a pack may load. */
  isInPack(file: string): boolean {
    const folders = [...this.#packs.keys()];
    return packFile.test(basename(file)) && folders.some((folder) => isInside(folder, file));
  }

  /** Whether anything has changed since the last call. */
  hasChanged(): boolean {
    return [renew(this.#files, stampOf), renew(this.#packs, stampOfPack)].includes(true);
  }
}

function renew(stamps: Map<string, string>, take: (path: string) => string): boolean {
  let changed = false;
  for (const [path, old] of stamps) {
    const stamp = take(path);
    changed ||= stamp !== old;
    stamps.set(path, stamp);
  }
  return changed;
}

function stampOf(file: string): string {
  const stats = orNothing(() => statSync(file, { throwIfNoEntry: false }));
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
}

/** A pack's folder may be a whole repository, so only the usual places of its rules are listed. */
function stampOfPack(folder: string): string {
  const filesIn = (inner: string, recursive: boolean): string[] =>
    (orNothing(() => readdirSync(join(folder, inner), { recursive, encoding: "utf8" })) ?? [])
      .filter((name) => packFile.test(basename(name)))
      .map((name) => join(folder, inner, name));
  const files = [...filesIn(".", false), ...filesIn("rules", true), ...filesIn("dist", false)];
  return files.map((file) => `${file} ${stampOf(file)}`).join("\n");
}

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

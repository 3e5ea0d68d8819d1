import { type Dirent, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import type { Ignore } from "ignore";
import { Folders } from "./folders.js";
import { displayPath, fileError, isInside, upward } from "./paths.js";

/** A file's path, and the same with every link resolved. */
export interface FoundFile {
  readonly path: string;
  readonly real: string;
}

/** The rules of one ignore file, and the folder that they start from. */
interface Layer {
  readonly folder: string;
  readonly rules: Ignore;
  /** `ignore` backtracks: it tries every way to share a path's folders among a line's `**`. */
  readonly maxDepth: number;
}

const sourceName = /\.(py|pyi|pyw|ipynb)$/i;
const maxWays = 1e7;
const foreignFolders = new Set([
  ...[".git", ".hg", ".svn", ".eggs", ".nox", ".tox", ".venv", ".ipynb_checkpoints"],
  ...["__pycache__", "__pypackages__", "node_modules", "site-packages"],
]);

/**
 * The Python files and notebooks under `top` that Git would not ignore. Outside a Git repository,
 * ignore files count from `root` down. Links to folders are not followed.
 */
export function walkFolder(top: string, root: string, folders = new Folders()): FoundFile[] {
  const files: FoundFile[] = [];
  const realTop = realpathSync.native(top);
  const visit = (folder: string, outer: readonly Layer[]): void => {
    const entries = listFolder(folder, folders);
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (folder !== top && (has("pyvenv.cfg") || has("conda-meta"))) return;
    const layers = enter(folder, outer, has(".gitignore"));
    const prefix = join(folder, sep);
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (entry.isDirectory()) {
        if (!foreignFolders.has(entry.name) && !isIgnored(layers, path + sep)) visit(path, layers);
      } else if (sourceName.test(entry.name) && isFile(entry, path) && !isIgnored(layers, path)) {
        const real = entry.isFile() ? realTop + path.slice(top.length) : realpathSync.native(path);
        files.push({ path, real });
      }
    }
  };
  visit(top, layersAbove(top, root));
  return files;
}

function listFolder(folder: string, folders: Folders): readonly Dirent[] {
  try {
    return folders.list(folder);
  } catch (error) {
    throw fileError("read", folder, error);
  }
}

function isFile(entry: Dirent, path: string): boolean {
  return entry.isFile() || (existsSync(path) && statSync(path).isFile());
}

function layersAbove(top: string, root: string): Layer[] {
  const repository = upward(top).find((folder) => existsSync(join(folder, ".git")));
  const parents = upward(top).filter((folder) => folder !== top);
  let layers = repository ? readLayer(repository, ".git/info/exclude") : [];
  for (const folder of parents.reverse()) {
    if (isInside(repository ?? root, folder)) layers = enter(folder, layers, true);
  }
  return layers;
}

function enter(folder: string, outer: readonly Layer[], mayHaveRules: boolean): Layer[] {
  // A layer that ignores a folder ignores all below it. This one was named by the user or brought
  // back by a deeper layer, so each layer is told of the exception.
  const layers = outer.map((layer) => {
    const path = within(layer, folder + sep);
    if (path.split("/").length > layer.maxDepth) {
      const reason = "has a line with too many ** for folders this deep. Simplify it.";
      throw new Error(`The ignore file of ${displayPath(layer.folder)} ${reason}`);
    }
    if (!path || !layer.rules.ignores(path)) return layer;
    const exception = `!/${path.replace(/[\\*?[\]]/g, "\\$&")}`;
    return { ...layer, rules: newRules().add(layer.rules).add(exception) };
  });
  return mayHaveRules ? [...layers, ...readLayer(folder, ".gitignore")] : layers;
}

function readLayer(folder: string, name: string): Layer[] {
  const file = join(folder, name);
  if (!existsSync(file) || !statSync(file).isFile()) return [];
  const text = new TextDecoder().decode(readFileSync(file));
  const mostStars = text
    .split("\n")
    .reduce((most, line) => Math.max(most, line.match(/\*\*\//g)?.length ?? 0), 1);
  return [{ folder, rules: newRules().add(text), maxDepth: maxWays ** (1 / mostStars) }];
}

function newRules(): Ignore {
  const ignore: typeof import("ignore") = createRequire(import.meta.url)("ignore");
  return ignore({ ignorecase: false, allowRelativePaths: true });
}

function within({ folder }: Layer, path: string): string {
  return path.slice(folder.length).replaceAll(sep, "/").replace(/^\//, "");
}

function isIgnored(layers: readonly Layer[], path: string): boolean {
  for (const layer of layers.toReversed()) {
    const { ignored, unignored } = layer.rules.test(within(layer, path));
    if (ignored || unignored) return ignored;
  }
  return false;
}

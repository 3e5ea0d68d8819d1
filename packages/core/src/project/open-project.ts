import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { checkOptions, type OptionNames } from "@pyvet/options";
import { Folders } from "../repository/folders.js";
import { isInside, upward } from "../repository/paths.js";
import { projectMarkers } from "../repository/project-facts.js";
import { projectFiles } from "./project-files.js";
import { cachedScanner } from "./scan-cache.js";
import type { ProjectFiles } from "./types.js";

/** Which files make up a project. */
export interface ProjectOptions {
  /** The project's folder where no `pyproject.toml` or the like marks one. The default is the working folder. */
  readonly root?: string | undefined;
  /** Globs from `root`, for files in which no caller or text is sought. */
  readonly exclude?: readonly string[] | undefined;
  /** Text that stands in for that of files, by absolute path, such as an editor's unsaved buffers. */
  readonly unsaved?: ReadonlyMap<string, string> | undefined;
}

const optionNames: OptionNames<ProjectOptions> = { root: true, exclude: true, unsaved: true };
/** A larger file is generated code or data. */
const mostBytes = 2 ** 20;

/** Lets checks read other files. Each file is read at most once, so open it anew after a change. */
export async function openProject(options: ProjectOptions = {}): Promise<ProjectFiles> {
  checkOptions("openProject", options, optionNames);
  return projectOnDisk(options, new Folders());
}

/** As `openProject`, with folders that may be listed already. `cache` keeps the scans of all files. */
export async function projectOnDisk(
  options: ProjectOptions & { readonly cache?: boolean },
  folders: Folders,
): Promise<ProjectFiles> {
  const { exclude = [], unsaved } = options;
  const root = resolve(options.root ?? ".");
  const { walkFolder } = await import("../repository/walk-folder.js");
  const isExcluded =
    exclude.length > 0
      ? (await import("../repository/globs.js")).globMatcher(exclude, root)
      : () => false;
  // An editor's buffer may have no file yet.
  const buffersIn = (folder: string): string[] =>
    [...(unsaved?.keys() ?? [])].filter((path) => path !== folder && isInside(folder, path));
  return projectFiles({
    top: (folder) => topOf(folder, root, folders),
    names: (folder) => [
      ...(ifReadable(() => folders.list(folder)) ?? []).map(({ name }) => name),
      ...buffersIn(folder).flatMap((path) => relative(folder, path).split(sep, 1)),
    ],
    walk(top) {
      const saved = (ifReadable(() => walkFolder(top, root, folders)) ?? []).map(
        ({ path }) => path,
      );
      return [...saved, ...buffersIn(top).filter((path) => !existsSync(path))].filter(
        (path) => path.endsWith(".py") && !isExcluded(path),
      );
    },
    read: (path) => unsaved?.get(path) ?? ifReadable(() => readSource(path)),
    scanner:
      options.cache && !unsaved ? (top, paths) => cachedScanner(top, paths, folders) : undefined,
  });
}

function topOf(folder: string, root: string, folders: Folders): string {
  const parents = upward(folder);
  const marked = parents.find((parent) => projectMarkers.some((name) => folders.has(parent, name)));
  if (marked) return marked;
  if (isInside(root, folder)) return root;
  return parents.find((parent) => !folders.has(parent, "__init__.py")) ?? folder;
}

/** A link may come with the code, and must not show a rule a file of another kind. */
function readSource(path: string): string | undefined {
  const own = lstatSync(path);
  const isLink = own.isSymbolicLink();
  if (!/\.pyi?$/.test(isLink ? realpathSync.native(path) : path)) return undefined;
  const stats = isLink ? statSync(path) : own;
  return stats.isFile() && stats.size <= mostBytes ? readFileSync(path, "utf8") : undefined;
}

/** A fault in another file is reported when that file is checked. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

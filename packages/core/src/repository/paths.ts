import { dirname, isAbsolute, relative, sep } from "node:path";

/** `path` as seen from `folder`, with forward slashes on every system. */
export function portablePath(folder: string, path: string): string {
  return stepsTo(folder, path).replaceAll(sep, "/");
}

/** As `relative`, which is slow beside the check of a small file, with the usual case first. */
function stepsTo(folder: string, path: string): string {
  const rest = path.startsWith(folder + sep) ? path.slice(folder.length + 1) : "";
  return rest && !/(?:^|[/\\])\.{0,2}(?:[/\\]|$)/.test(rest) ? rest : relative(folder, path);
}

/** Whether a path is the folder or lies under it, by name alone: links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const steps = stepsTo(folder, path);
  return steps !== ".." && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** A path as the user would type it: from the working folder, if it lies within. */
export function displayPath(path: string): string {
  const cwd = process.cwd();
  return isInside(cwd, path) ? portablePath(cwd, path) || "." : path;
}

/** A folder, then each of its parents. */
export function upward(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...upward(parent)];
}

const causes: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  EACCES: "permission is denied. Change its permissions, or exclude it",
  ENOSPC: "the disk is full. Free some space",
  EISDIR: "it is a folder. Name a file",
};

/** Words a failure of the file system for the user. */
export function fileError(action: "read" | "write", path: string, cause: unknown): Error {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return new Error(`Cannot ${action} ${displayPath(path)}: ${causes[code] ?? message}.`, { cause });
}

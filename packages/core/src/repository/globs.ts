import { createRequire } from "node:module";
import { basename } from "node:path";
import type picomatch from "picomatch";
import { isInside, portablePath } from "./paths.js";

/** A plain name, or `*` and an ending. The built-in rules use only these. */
const simple = /^(\*|(?=.*\w))[\w.-]+$/;

/**
 * Tests absolute paths against globs that start from `folder`. As in .gitignore, a glob with no
 * slash matches at any depth, a folder stands for all that it holds, and `!` makes an exception.
 */
export function globMatcher(globs: readonly string[], folder: string): (path: string) => boolean {
  const matches = globs.every((glob) => simple.test(glob))
    ? nameMatcher(globs)
    : fullMatcher(globs);
  // Outside the folder only a file's own name can match, as `*.pyi` does.
  return (path) => matches(isInside(folder, path) ? portablePath(folder, path) : basename(path));
}

function nameMatcher(globs: readonly string[]): (path: string) => boolean {
  const fits = (name: string): boolean =>
    globs.some((glob) => (glob[0] === "*" ? name.endsWith(glob.slice(1)) : name === glob));
  return (path) => path.split("/").some(fits);
}

function fullMatcher(globs: readonly string[]): (path: string) => boolean {
  // Loaded only here, which keeps it out of a plain check's start.
  const compile: typeof picomatch = createRequire(import.meta.url)("picomatch");
  const exceptions = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  return compile(globs.filter((glob) => !glob.startsWith("!")).flatMap(spellings), {
    dot: true,
    ignore: exceptions.flatMap(spellings),
  });
}

function spellings(glob: string): string[] {
  const path = glob.replaceAll("\\", "/").replace(/\/+$/, "");
  const anchored = path.includes("/") ? path.replace(/^\.?\//, "") : `**/${path}`;
  return [anchored, `${anchored}/**`];
}

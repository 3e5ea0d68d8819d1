import { createRequire } from "node:module";
import { basename } from "node:path";
import { ConfigError } from "../yaml/config-error.js";
import { isInside, portablePath } from "./paths.js";

/** A plain name, or `*` and an ending. The built-in rules use only these. */
const simple = /^(\*|(?=.*\w))[\w.-]+$/;

const maxAlternatives = 1000;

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

/** Globs come with untrusted packs and configs, so the matcher is one that never backtracks. */
function fullMatcher(globs: readonly string[]): (path: string) => boolean {
  // Loaded only here, which keeps it out of a plain check's start.
  const { Minimatch, braceExpand }: typeof import("minimatch") = createRequire(import.meta.url)(
    "minimatch",
  );
  const compile = (glob: string) => {
    if (braceExpand(glob, { braceExpandMax: maxAlternatives + 1 }).length > maxAlternatives) {
      const reason = `stands for more than ${maxAlternatives} globs. Use * in place of braces.`;
      throw new ConfigError(`The glob "${glob}" ${reason}`);
    }
    const options = { dot: true, nocomment: true, nonegate: true };
    return spellings(glob).map((spelling) => new Minimatch(spelling, options));
  };
  const wanted = globs.filter((glob) => !glob.startsWith("!")).flatMap(compile);
  const excepted = globs.flatMap((glob) => (glob.startsWith("!") ? compile(glob.slice(1)) : []));
  return (path) =>
    wanted.some((glob) => glob.match(path)) && !excepted.some((glob) => glob.match(path));
}

function spellings(glob: string): string[] {
  const path = glob.replaceAll("\\", "/").replace(/\/+$/, "");
  const anchored = path.includes("/") ? path.replace(/^(\.?\/)+/, "") : `**/${path}`;
  // `(a|b)` is a choice. Brackets of either kind may also be part of a name, as in `app/[id]`.
  const choosing = anchored.replace(/(?<![@!?*+])\((?=[^()/]*\))/g, "@(");
  const forms = new Set([choosing, anchored.replaceAll("[", "[[]")]);
  return [...forms].flatMap((form) => [form, `${form}/**`]);
}

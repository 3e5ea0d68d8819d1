import { basename, dirname } from "node:path";
import type { IgnoredCodes } from "../context.js";
import type { RunFinder } from "./sorter-reach.js";
import { toolGlob } from "./tool-glob.js";
import type { ToolSettings } from "./types.js";

/**
 * Entries that make notes of a linter's warnings in those of a folder's files that the project keeps
 * it from. Security stays as it is, since a fault there does harm however tidy the file need be.
 */
export function outsideScope(
  { name, folder, include }: ToolSettings,
  files: readonly string[],
  runsOf: RunFinder,
): IgnoredCodes[] {
  const runs = runsOf(name, folder);
  const included = include?.map((glob) => toolGlob(glob, folder));
  const isLinted = (file: string): boolean =>
    (included?.some((test) => test(file)) ?? true) &&
    (runs.length === 0 || runs.some(({ covers }) => covers(file)));
  const entry = { codes: ["ALL"], except: ["S"], asNote: true };
  const left = files.filter((file) => !isLinted(file));
  if (left.length === files.length) return [entry];
  return left.map((file) => ({ ...entry, glob: basename(file), folder: dirname(file) }));
}

/** Entries that make notes of what the project's commands turn off by their flags, if all of them agree. */
export function offByFlags(folder: string, runsOf: RunFinder): IgnoredCodes[] {
  const [first, ...others] = [...runsOf("flake8", folder), ...runsOf("ruff", folder)].map(
    ({ words }) => ({
      ignored: codesAfter("ignore", words),
      selected: codesAfter("select", words),
    }),
  );
  if (!first || others.some((other) => JSON.stringify(other) !== JSON.stringify(first))) return [];
  return [{ codes: first.ignored, except: first.selected, asNote: true }];
}

function codesAfter(flag: string, words: readonly string[]): string[] {
  const lists = words
    .join(" ")
    .matchAll(new RegExp(`--(?:extend-)?${flag}((?: [A-Z]+\\d*\\b)+)`, "g"));
  return [...lists].flatMap(([, codes = ""]) => codes.trim().split(" "));
}

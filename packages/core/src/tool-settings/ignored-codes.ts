import { resolve } from "node:path";
import type { IgnoredCodes } from "../context.js";
import type { Severity } from "../diagnostic.js";
import type { NamedRule } from "../suppression/directive.js";
import { toolGlob } from "./tool-glob.js";

const tests = new WeakMap<IgnoredCodes, (path: string) => boolean>();

/**
 * What is left of a finding's severity by the entries for its rule's first code, or that code's name.
 * An entry for all files makes only a note of an error. It leaves one of security as it is, since a project
 * often drops such a rule for that linter's own false alarms.
 */
export function severityLeft(
  ruleCodes: NonNullable<NamedRule["codes"]>,
  severity: Severity,
  file: string,
  entries: readonly IgnoredCodes[],
): Severity | "off" {
  const applying = entries.filter((entry) => {
    const { tool = "ruff", codes, except = [], glob, folder = "." } = entry;
    const own = ruleCodes[tool] ?? [];
    const main = [own[0], own.find((code) => /^[a-z]/.test(code))];
    const closestOf = (selectors: readonly string[]): number =>
      Math.max(...main.map((code) => (code ? closest(code, selectors) : -1)));
    const closeness = closestOf(codes);
    if (closeness < 0 || closeness < closestOf(except)) return false;
    if (glob === undefined) return true;
    const test = tests.get(entry) ?? toolGlob(glob, resolve(folder));
    tests.set(entry, test);
    return !file.startsWith("<") && test(resolve(file));
  });
  const firm = applying.filter(({ asNote }) => !asNote);
  if (firm.some(({ glob }) => glob !== undefined || severity !== "error")) return "off";
  if (firm.length > 0) return isOfSecurity(ruleCodes) ? severity : "info";
  return applying.length > 0 && severity === "warning" ? "info" : severity;
}

function isOfSecurity({ bandit, ruff = [] }: NonNullable<NamedRule["codes"]>): boolean {
  return bandit !== undefined || ruff.some((code) => isSelected(code, ["S"]));
}

/** pyflakes' checks, and pycodestyle's of statements. */
const basics = ["F", "E7"];

/**
 * An entry that makes notes of the basic checks that a `select` leaves out. A project knows those, and
 * has turned them off. It may never have thought about a plugin's.
 */
export function unselected(selected: readonly string[]): IgnoredCodes {
  // A category, such as `correctness`, takes in codes that only ruff knows.
  const isByCode = !selected.some((selector) => /^[a-z]+$/.test(selector));
  const codes = isByCode ? basics.filter((group) => !isSelected(group, selected)) : [];
  return { codes, except: selected, asNote: true };
}

export function isSelected(code: string, selectors: readonly string[]): boolean {
  return closest(code, selectors) >= 0;
}

/** The length of the longest selector that takes a code in, or -1. `S` takes S101, and not SIM101. */
function closest(code: string, selectors: readonly string[]): number {
  const takes = (selector: string): boolean =>
    code.startsWith(selector) && (selector === "PL" || /^\d*$/.test(code.slice(selector.length)));
  return selectors.reduce(
    (most, selector) =>
      Math.max(most, selector === "ALL" ? 0 : takes(selector) ? selector.length : -1),
    -1,
  );
}

import { pythonVersions, standardModules } from "@pyvet/core";
import { popularPackages } from "./popular-packages.js";

/** isort's default sections, in order. */
export const sections = ["future", "standard", "third-party", "first-party", "relative"] as const;

/** The group of imports that a module belongs to. */
export type Section = (typeof sections)[number];

/** What is known of the project that the code belongs to. */
export interface KnownModules {
  /** All the project's own modules. When given, any other unknown name is third party. */
  readonly firstParty?: readonly string[] | undefined;
  readonly thirdParty?: readonly string[] | undefined;
}

/**
 * The section of a module as written in an import, such as `os.path` or `..models`. With nothing
 * known of the project, a name that is neither standard nor widely used is the user's own.
 */
export function classifyModule(module: string, known: KnownModules = {}): Section {
  const [top = ""] = module.split(".");
  const isListed = (names: readonly string[] = []): boolean =>
    names.some((name) => module === name || module.startsWith(`${name}.`));
  if (top === "") return "relative";
  if (top === "__future__") return "future";
  if (isListed(known.thirdParty)) return "third-party";
  if (pythonVersions.some((version) => standardModules(version).has(top))) return "standard";
  if (top === "__main__" || isListed(known.firstParty)) return "first-party";
  return known.firstParty || popularPackages.has(top) ? "third-party" : "first-party";
}

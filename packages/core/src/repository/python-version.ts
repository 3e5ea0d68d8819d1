import { join } from "node:path";
import { byAge } from "../rule/oldest-python.js";
import { iniSection, parseToml } from "../tool-settings/settings-files.js";
import type { Folders } from "./folders.js";

/** What one folder's files say of the Python that its code must run on. */
export interface VersionStatement {
  /** Each as `3.10`. */
  readonly versions: readonly string[];
  /** Whether a project starts here, so that the folders above have no say. */
  readonly isTop: boolean;
}

/** Reads the packaging metadata and `.python-version` among a folder's entries. */
export function readVersions(folder: string, folders: Folders): VersionStatement {
  const read = (name: string): string => folders.read(join(folder, name));
  const pyproject: Pyproject | undefined = parseToml(read("pyproject.toml"));
  const [project, poetry] = [pyproject?.project, pyproject?.tool?.poetry];
  const requirement =
    [project?.["requires-python"], poetry?.dependencies?.python].find(
      (value) => typeof value === "string",
    ) ??
    setupRequirement(read("setup.cfg")) ??
    /^[^#\n]*\bpython_requires["']?\s*[=:]\s*["']([^"']*)/m.exec(read("setup.py"))?.[1];
  const pins = read(".python-version").matchAll(/^\s*(?:[a-z]+[-@]?)?([23]\.\d+)/gm);
  const required = requirement === undefined ? undefined : oldestAllowed(requirement);
  return {
    versions: [...(required ? [required] : []), ...[...pins].map(([, pin]) => pin as string)],
    isTop:
      requirement !== undefined ||
      // A file that cannot be read may ask for an older Python than the folders above.
      pyproject === undefined ||
      (project?.name ?? poetry?.name) !== undefined ||
      folders.has(folder, "setup.py") ||
      folders.has(folder, ".git"),
  };
}

/** The lower bound of a specifier of PEP 440's or Poetry's. `>3.8` allows 3.8.1. */
function oldestAllowed(specifier: string): string | undefined {
  const bounds = specifier.split("|").flatMap((choice) => {
    const clauses = [...choice.matchAll(/([<>=!~^]*)\s*(\d+)(?:\.(\d+))?[\w.*]*/g)];
    const lower = clauses.filter(([, operator = ""]) => !/[<!]/.test(operator));
    const versions = lower.map(([, , major, minor = 0]) => `${major}.${minor}`);
    return versions.sort(byAge).slice(-1);
  });
  return bounds.sort(byAge)[0];
}

/** What a `pyproject.toml` may hold. TOML promises none of these types. */
interface Pyproject {
  readonly project?: { readonly name?: unknown; readonly "requires-python"?: unknown };
  readonly tool?: {
    readonly poetry?: { readonly name?: unknown; readonly dependencies?: { python?: unknown } };
  };
}

function setupRequirement(config: string): string | undefined {
  return iniSection(config, ["options"])?.python_requires as string | undefined;
}

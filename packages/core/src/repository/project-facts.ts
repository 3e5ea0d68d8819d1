import type { Dirent } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { ConfigInput } from "../config/types.js";
import type { CheckContext } from "../context.js";
import { byAge, versionFacts } from "../rule/oldest-python.js";
import { createSettingsFinder } from "../tool-settings/find-settings.js";
import { offByFlags, outsideScope } from "../tool-settings/linter-scope.js";
import { workflowsIn } from "../tool-settings/sorter-commands.js";
import { createRunFinder, reachOf } from "../tool-settings/sorter-reach.js";
import { byFolder } from "./by-folder.js";
import { Folders } from "./folders.js";
import { isInside, upward } from "./paths.js";
import { readVersions } from "./python-version.js";
import { isSuite, isTestFolder } from "./test-files.js";

type ToolFacts = Pick<CheckContext, "builtins" | "ignoredCodes" | "importSorter">;

/** What the folders around a file say about it. */
export type ProjectFacts = Required<
  Pick<CheckContext, "firstParty" | "package" | "folderHasInit" | "parentHasInit">
> &
  Pick<CheckContext, "pythonVersion" | "oldestPython" | "isTest" | "isPublished"> &
  ToolFacts;

const packagingFiles = ["pyproject.toml", "setup.py", "setup.cfg"];
export const projectMarkers = [...packagingFiles, "pyvet.yaml", ".git"];
/** They serve only to list a package in an index. The one that begins with `Private` keeps it out. */
const classifiers = /^[^#\n]*\bclassifiers?(["']\s*:|["']?\s*=)/m;
const privateClassifier = /^[^#\n]*\bPrivate ::/m;
const upload =
  /^[^#\n]*(pypi-publish|publish-to-pypi|twine upload|\b(uv|poetry|hatch|flit|pdm) publish)/m;
const moduleFile = /\.pyi?$/;
const lintedFile = /\.(pyi?|ipynb)$/;

/**
 * Returns a look-up of facts by folder, which lists each folder once. As for isort, first-party
 * modules are those at the top of the project or of its `src`, and the file's own package.
 */
export function createFactFinder(
  root: string,
  { toolSettings = true }: Pick<ConfigInput, "toolSettings"> = {},
  folders = new Folders(),
): (folder: string) => ProjectFacts {
  const entriesOf = byFolder((folder): readonly Dirent[] => {
    try {
      return folders.list(folder);
    } catch {
      return [];
    }
  });
  const has = (folder: string, names: readonly string[]): boolean =>
    names.some((name) => folders.has(folder, name));
  const isPackage = byFolder((folder) => has(folder, ["__init__.py", "__init__.pyi"]));
  const isProject = byFolder((folder) => has(folder, projectMarkers));
  const isUnderRoot = byFolder((folder) => isInside(root, folder));
  const holdsPython = (folder: string, depth: number): boolean =>
    entriesOf(folder).some(({ name }) => moduleFile.test(name)) ||
    (depth > 0 &&
      entriesOf(folder).some(
        (entry) => entry.isDirectory() && holdsPython(join(folder, entry.name), depth - 1),
      ));
  const modulesIn = byFolder((folder): string[] =>
    entriesOf(folder)
      .filter(({ name }) => /^[^.\s-]+(\.pyi?)?$/.test(name) && name !== "node_modules")
      .filter(({ name }) => moduleFile.test(name) || holdsPython(join(folder, name), 1))
      .map(({ name }) => name.replace(moduleFile, "")),
  );
  const topModules = byFolder((top) => [...modulesIn(top), ...modulesIn(join(top, "src"))]);
  const versionsFor: (folder: string) => readonly string[] = byFolder((folder) => {
    const { versions, isTop } = readVersions(folder, folders);
    const parent = dirname(folder);
    return isTop || parent === folder ? versions : [...versions, ...versionsFor(parent)];
  });
  const settingsOf = createSettingsFinder(folders);
  const isListedSuite = byFolder(
    (folder) =>
      toolSettings && settingsOf(folder).testPaths.includes(folder) && isSuite(folder, entriesOf),
  );
  const isPackaged = byFolder((folder) => has(folder, packagingFiles));
  const isRepository = byFolder((folder) => has(folder, [".git"]));
  const isPublished: (folder: string) => boolean = byFolder((folder) => {
    const metadata = packagingFiles.map((name) => folders.read(join(folder, name))).join("\n");
    const isUploaded = (): boolean =>
      isPackaged(folder) &&
      workflowsIn(folder, folders).some((name) => upload.test(folders.read(join(folder, name))));
    if (classifiers.test(metadata) || isUploaded()) return !privateClassifier.test(metadata);
    const parent = dirname(folder);
    return parent !== folder && !readVersions(folder, folders).isTop && isPublished(parent);
  });
  const runsOf = createRunFinder(folders);
  const plainFoldersIn = byFolder((folder) =>
    entriesOf(folder)
      .filter((entry) => entry.isDirectory() && /^\w+$/.test(entry.name))
      .map(({ name }) => name)
      .filter((name) => !isPackage(join(folder, name))),
  );
  /** The files of a folder that a tool reads. A new one stands in where there is none yet. */
  const filesIn = (folder: string, kind: RegExp): string[] => {
    const names = entriesOf(folder).flatMap(({ name }) => (kind.test(name) ? name : []));
    return (names.length > 0 ? names : ["_.py"]).map((name) => join(folder, name));
  };
  const toolFacts = (folder: string, own: string[], found: string[]): ToolFacts => {
    const { linters, isort, mypy, pylint } = settingsOf(folder);
    const [linter] = linters;
    const linterSorts = linter?.sorter?.isAskedFor && !reachOf(linter, [], runsOf).isReplaced;
    const owner = linterSorts ? linter : (isort ?? linter);
    const sorter = owner?.sorter;
    const reach =
      owner && sorter?.isAskedFor ? reachOf(owner, filesIn(folder, moduleFile), runsOf) : undefined;
    const ignoredCodes = [linter, sorter === isort?.sorter ? isort : undefined, mypy, pylint]
      .flatMap((tool) => tool?.ignored ?? [])
      .concat(reach?.skipped.map((file) => ({ codes: ["I"], glob: basename(file), folder })) ?? [])
      .concat(linter ? outsideScope(linter, filesIn(folder, lintedFile), runsOf) : [])
      .concat(offByFlags(folder, runsOf))
      .filter(({ codes }) => codes.length > 0);
    const facts = {
      ...(linter?.builtins.length ? { builtins: linter.builtins } : {}),
      ...(ignoredCodes.length > 0 && { ignoredCodes }),
    };
    if (sorter) {
      const { name, sources, settings } = sorter;
      // ruff adds the file's own package, and isort each source folder's name.
      const named = name === "ruff" ? own : sources.map((source) => basename(source));
      const importSorter = {
        name,
        isAskedFor: reach?.settings !== undefined,
        settings: { ...settings, ...reach?.settings },
        firstParty: [...named, ...sources.flatMap(modulesIn)],
        plainFolders: sources.flatMap(plainFoldersIn),
      };
      return { ...facts, importSorter };
    }
    if (!linter && !upward(folder).some((one) => isPackaged(one) || isRepository(one)))
      return facts;
    const importSorter = {
      name: "ruff",
      isAskedFor: false,
      settings: {},
      firstParty: found,
    } as const;
    return { ...facts, importSorter };
  };
  return byFolder((folder) => {
    const [oldestPython] = versionsFor(folder).toSorted(byAge);
    const parents = upward(folder);
    const outside = Math.max(
      0,
      parents.findIndex((parent) => !isPackage(parent)),
    );
    const marked = parents.slice(outside).find(isProject);
    // With nothing to mark the project's top, any folder from the root down may be it.
    const tops = marked
      ? [marked]
      : parents.slice(outside).filter((parent, index) => index === 0 || isUnderRoot(parent));
    const own = outside > 0 ? [basename(parents[outside - 1] as string)] : [];
    const modules = tops.flatMap(topModules);
    // A folder needs no `__init__.py` to be a package, but the outermost that has one begins the name.
    const inner = parents.slice(0, marked ? parents.indexOf(marked) : outside + tops.length - 1);
    const named = inner.slice(0, inner.findLastIndex(isPackage) + 1 || undefined);
    const names = named.map((parent) => basename(parent)).reverse();
    const firstParty = [...new Set([...own, ...modules])].sort();
    // The folders above a project may be called anything.
    const top = marked ?? (isUnderRoot(folder) ? root : folder);
    const isTest = parents.some(
      (parent) => parent.length > top.length && (isTestFolder(parent) || isListedSuite(parent)),
    );
    return {
      package: (names[0] === "src" && !named.some(isPackage) ? names.slice(1) : names).join("."),
      firstParty,
      ...(isTest && { isTest }),
      ...(isPublished(folder) && { isPublished: true }),
      ...(toolSettings && toolFacts(folder, own, firstParty)),
      folderHasInit: outside !== 0,
      parentHasInit: isPackage(dirname(folder)),
      ...versionFacts(oldestPython),
    };
  });
}

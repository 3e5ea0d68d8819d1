import { basename, dirname, relative, sep } from "node:path";
import { standardModules } from "@pyvet/analyzer";
import { isInside, upward } from "../repository/paths.js";
import { importedNames } from "./imported-names.js";
import { remembered } from "./remembered.js";
import { importsQuestion } from "./scan-cache.js";
import type { ProjectFiles, Scanner, Storage } from "./types.js";

/** Answers from a storage, of which it reads each part once, and only when it is asked about. */
export function projectFiles(storage: Storage): ProjectFiles {
  const namesIn = remembered((folder: string) => new Set(storage.names(folder)));
  const textOf = remembered((path: string) => storage.read(path));
  const filesOf = remembered((top: string) => storage.walk(top).toSorted());
  const scannerOf = remembered(
    (top: string): Scanner =>
      storage.scanner?.(top, filesOf(top)) ?? ((_, answer) => filesOf(top).map(answer)),
  );
  const topOf = remembered((folder: string) => storage.top(folder));
  const isPackage = (folder: string): boolean => namesIn(folder).has("__init__.py");

  /** The folders that may be on `sys.path` for a folder's files, the nearest first. */
  const rootsOf = remembered((top: string, folder: string) =>
    upward(folder)
      .filter((parent) => (isInside(top, parent) && !isPackage(parent)) || parent === top)
      .flatMap((parent) => (namesIn(parent).has("src") ? [parent, `${parent}${sep}src`] : parent))
      .concat(isPackage(top) ? dirname(top) : []),
  );

  const fileUnder = (root: string, parts: readonly string[]): string | undefined => {
    let folder = root;
    for (const [index, part] of parts.entries()) {
      const isLast = index === parts.length - 1;
      const inner = namesIn(folder).has(part) ? folder + sep + part : undefined;
      if (isLast && !(inner && isPackage(inner))) {
        return namesIn(folder).has(`${part}.py`) ? `${folder}${sep}${part}.py` : undefined;
      }
      if (!inner) return undefined;
      folder = inner;
    }
    return isPackage(folder) ? `${folder}${sep}__init__.py` : undefined;
  };

  const find = remembered((top: string, folder: string, name: string) => {
    const level = name.search(/[^.]|$/);
    const parts = name.slice(level).split(".").filter(Boolean);
    if (level === 0 && standardModules().has(parts[0] ?? "")) return undefined;
    const roots = level > 0 ? upward(folder).slice(level - 1, level) : rootsOf(top, folder);
    for (const root of roots) {
      const path = fileUnder(root, parts);
      if (path && isInside(top, path)) return path;
    }
    return undefined;
  });

  /** A project's imports by their last name, which is empty for one that ends in a dot. */
  const importsIn = remembered((top: string) => {
    const imports = new Map<string, { path: string; name: string }[]>();
    const lists = scannerOf(top)(importsQuestion, (path) =>
      [...importedNames(textOf(path) ?? "")].join(" "),
    );
    for (const [index, path] of filesOf(top).entries()) {
      const names = lists[index];
      for (const name of names ? names.split(" ") : []) {
        const last = name.slice(name.lastIndexOf(".") + 1);
        const list = imports.get(last);
        if (list) list.push({ path, name });
        else imports.set(last, [{ path, name }]);
      }
    }
    return imports;
  });

  /** The importers of each file that is imported by this last name. */
  const importersBy = remembered((top: string, last: string) => {
    const importers = new Map<string, string[]>();
    for (const { path, name } of importsIn(top).get(last) ?? []) {
      const target = find(top, dirname(path), name);
      if (!target || target === path) continue;
      const list = importers.get(target);
      if (list) list.push(path);
      else importers.set(target, [path]);
    }
    return importers;
  });

  const importersOf = remembered((top: string, path: string) => {
    const stem = basename(path, ".py");
    const lasts = [stem, "", ...(stem === "__init__" ? [basename(dirname(path))] : [])];
    return [...new Set(lasts.flatMap((last) => importersBy(top, last).get(path) ?? []))].sort();
  });

  const contains = (path: string, text: string): boolean => textOf(path)?.includes(text) ?? false;
  /** Remembered, since a file is asked about for each module that it imports. */
  const testFor = remembered((text: string) => remembered((path: string) => contains(path, text)));

  return {
    top: (path) => topOf(dirname(path)),
    text: textOf,
    package(top, folder) {
      const root = rootsOf(top, folder).find((one) => isInside(one, folder) && !isPackage(one));
      return relative(root ?? top, folder).replaceAll(sep, ".");
    },
    find,
    importers: remembered((top: string, path: string, text: string) => {
      // Many texts begin with the same name, which most files lack.
      const [hasName, hasText] = [testFor(text.replace(/\W.*/s, "")), testFor(text)];
      return importersOf(top, path).filter((other) => hasName(other) && hasText(other));
    }),
    search: remembered((top: string, text: string) => {
      const answers = scannerOf(top)(`contains ${text}`, (path) =>
        contains(path, text) ? "1" : "",
      );
      return filesOf(top).filter((_, index) => answers[index]);
    }),
  };
}

import { basename, resolve } from "node:path";
import type { FileInput } from "../contract.js";
import type { Data, DataInput } from "./data.js";

/** A given table whose file appears in the working folder. */
export interface ShownTable {
  variable: string;
  name: string;
  file: FileInput;
}

/** The file that a table is read from, if it has one. */
export function tableFile(input: DataInput): FileInput | undefined {
  if ("path" in input) return input.path;
  return "bytes" in input ? { name: input.name, bytes: input.bytes } : undefined;
}

export function isSameFile(one: FileInput, other: FileInput): boolean {
  if (typeof one === "string") return typeof other === "string" && resolve(one) === resolve(other);
  if (typeof other === "string" || one.name !== other.name) return false;
  return one.bytes === other.bytes || Buffer.compare(one.bytes, other.bytes) === 0;
}

/**
 * The tables whose files code can read by name. A caller who chose one sheet did not give the
 * others, and a name that two files share would be a guess between them.
 */
export function shownTables(data: Data = {}): ShownTable[] {
  const tables = Object.entries(data).flatMap(([variable, input]) => {
    const file = tableFile(input);
    if (file === undefined) return [];
    const hasSheet = "sheet" in input && input.sheet !== undefined;
    return { variable, name: basename(pathOrName(file)), file, hasSheet };
  });
  return tables.filter(
    ({ name, file, hasSheet }) =>
      !hasSheet && tables.every((other) => other.name !== name || isSameFile(other.file, file)),
  );
}

/** All that code finds in its working folder, by path if it has one: `files`, and the tables' own. */
export function readableFiles({
  data,
  files = [],
}: {
  data?: Data | undefined;
  files?: readonly FileInput[] | undefined;
}): string[] {
  const own = shownTables(data).map(({ file }) =>
    typeof file === "string" ? resolve(file) : file,
  );
  const all = [...own, ...files].map(pathOrName);
  return [...new Map(all.map((path) => [basename(path), path])).values()];
}

function pathOrName(file: FileInput): string {
  return typeof file === "string" ? file : file.name;
}

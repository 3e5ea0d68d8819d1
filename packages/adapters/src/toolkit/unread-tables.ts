import { access, constants, readFile, stat } from "node:fs/promises";
import { DataError, type FileInput } from "@pyvet/executor";
import { isSameFile, shownTables, tableFile } from "@pyvet/executor/internal";
import { cutText } from "./cut.js";
import { fileName } from "./inputs.js";
import type { Inputs } from "./types.js";

/** What was made from some inputs, once the tables that cannot be read had become plain files. */
export interface Opened<T> {
  value: T;
  inputs: Required<Inputs>;
  /** For the model: which variables are missing, and why. */
  unread: string[];
  /** The same, for the program. */
  errors: DataError[];
}

/**
 * Calls `open`, and again without each table that it cannot read. A wrong path still throws.
 * `isSet` says which variables have a table already.
 */
export async function withReadableTables<T>(
  { data = {}, files = [] }: Inputs,
  open: (inputs: Required<Inputs>) => Promise<T>,
  isSet: (variable: string) => boolean = () => false,
): Promise<Opened<T>> {
  try {
    return { value: await open({ data, files }), inputs: { data, files }, unread: [], errors: [] };
  } catch (error) {
    if (!DataError.is(error) || error.reason === "invalid") throw error;
    const variable = Object.keys(data).find((name) => name.normalize("NFKC") === error.input);
    if (variable === undefined) throw error;
    const { [variable]: table, ...others } = data;
    const source = table && tableFile(table);
    if (!source || (typeof source === "string" && !(await isReadable(source)))) throw error;
    // A caller who chose one sheet did not give the others, so that workbook stays closed.
    const hasSheet = "sheet" in table && table.sheet !== undefined;
    const file = hasSheet ? undefined : await nameApart(variable, source, { data: others, files });
    const rest = await withReadableTables(
      { data: others, files: file ? [...files, file] : files },
      open,
      isSet,
    );
    const state = `${variable} is ${isSet(variable) ? "unchanged" : "not set"}`;
    return {
      ...rest,
      unread: [explain(state, error, file), ...rest.unread],
      errors: [error, ...rest.errors],
    };
  }
}

/** The file, under another name if one of the `others` has its own. */
async function nameApart(
  variable: string,
  file: FileInput,
  { data, files }: Required<Inputs>,
): Promise<FileInput> {
  const name = fileName(file);
  const namesake = [...shownTables(data).map((table) => table.file), ...files].findLast(
    (other) => fileName(other) === name,
  );
  if (namesake === undefined || isSameFile(namesake, file)) return file;
  const bytes = typeof file === "string" ? await readFile(file) : file.bytes;
  return { name: `${variable}-${name}`, bytes };
}

function isReadable(path: string): Promise<boolean> {
  return access(path, constants.R_OK).then(
    async () => (await stat(path)).isFile(),
    () => false,
  );
}

/** The reason may cite the file's cells, so it is quoted. */
function explain(state: string, error: DataError, file: FileInput | undefined): string {
  const reason = `${state}, because its table could not be read: ${JSON.stringify(cutText(error.problem, 600))}`;
  if (!file) return `${reason} Tell the user.`;
  const name = JSON.stringify(fileName(file));
  // No way of reading it would have helped pyvet, so the model may well have none either.
  if (error.reason === "unreadable" && !error.option) {
    return `${reason} Read the file ${name} only if an installed library can. If none can, tell the user why, and what to do.`;
  }
  return `${reason} Read the file ${name} yourself, and tell the user what you had to assume.`;
}

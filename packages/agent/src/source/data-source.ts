import type { Data, TableFile } from "@pyvet/executor";

/** What the model should know of one variable, and of its columns by name. */
export interface VariableNotes {
  description?: string;
  columns?: Readonly<Record<string, string>>;
}

/** Variables for the code, with words about them for the model. */
export interface Dataset {
  data: Data;
  /** The whole in a sentence or two. Like the notes, it is sent even when cell values are not. */
  summary?: string;
  notes?: Readonly<Record<string, VariableNotes>>;
}

/** Anything that can supply data: files, memory, a database, a service. It is loaded for each ask. */
export interface DataSource {
  load(options: { signal?: AbortSignal }): Dataset | Promise<Dataset>;
}

/** Tables in files, by variable. */
export function fileSource(
  files: Readonly<Record<string, string | TableFile>>,
  about: Omit<Dataset, "data"> = {},
): DataSource {
  const tables = Object.entries(files).map(([name, file]) => [
    name,
    typeof file === "string" ? { path: file } : file,
  ]);
  return { load: () => ({ ...about, data: Object.fromEntries(tables) }) };
}

/** Tables from arrays of objects, by variable. */
export function memorySource(
  tables: Readonly<Record<string, readonly object[]>>,
  about: Omit<Dataset, "data"> = {},
): DataSource {
  const inputs = Object.entries(tables).map(([name, rows]) => [name, { rows }]);
  return { load: () => ({ ...about, data: Object.fromEntries(inputs) }) };
}

export async function datasetOf(data: Data | DataSource, signal?: AbortSignal): Promise<Dataset> {
  const isSource = typeof data.load === "function";
  return isSource ? (data as DataSource).load({ signal }) : { data: data as Data };
}

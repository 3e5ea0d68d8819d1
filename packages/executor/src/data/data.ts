/** The variables that code starts with, by name. */
export type Data = Record<string, DataInput>;

export type DataInput =
  | TableFile
  /** A table file that is in memory, such as an upload. It is read as the file `name` would be. */
  | (TableOptions & { name: string; bytes: Uint8Array })
  /** A table from objects. The columns are their keys, in the order they first appear. */
  | { rows: readonly object[] }
  /** A table from Arrow IPC bytes, in the stream or the file format. */
  | { arrow: Uint8Array }
  /** Any value that `toJson` takes. */
  | { value: unknown };

/** A table in a file. Each option is found from the file where it is left out. */
export interface TableFile extends TableOptions {
  path: string;
}

export interface TableOptions {
  format?: TableFormat;
  /** The name of a workbook's sheet, or its position from 1. */
  sheet?: string | number;
  /** The one character between fields. */
  separator?: string;
  /** The line or spreadsheet row of the column names, from 1. 0 means that there is none. */
  headerRow?: number;
  /** Any that Python knows, such as "cp1252". The default is UTF-8, or what a byte-order mark says. */
  encoding?: string;
  /** Whether 01/02/2024 is the first of February. */
  dayFirst?: boolean;
  /** The decimal mark. The other one may then group thousands. */
  decimal?: "." | ",";
  /** How a quote inside a field is written. With "literal", quotes are text and enclose nothing. */
  quotes?: "doubled" | "backslash" | "literal";
  /** "drop", the default, moves rows of totals and footnotes to `df.attrs["setAside"]`. */
  totals?: "drop" | "keep";
  /** "drop", the default, reads amounts in one currency or unit as numbers, and 12% as 0.12. */
  units?: "drop" | "keep";
  /** The words that mean a missing value, in place of pandas' own. An empty cell always does. */
  missing?: readonly string[];
}

export const tableFormats = ["csv", "tsv", "json", "jsonl", "parquet", "arrow", "xlsx"] as const;

export type TableFormat = (typeof tableFormats)[number];

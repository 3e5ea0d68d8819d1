/** The variables that code starts with, by name. */
export type Data = Record<string, DataInput>;

export type DataInput =
  | TableFile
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
  /** Any that Python knows, such as "cp1252". The default is UTF-8. */
  encoding?: string;
  /** Whether 01/02/2024 is the first of February. */
  dayFirst?: boolean;
  /** The decimal mark. The other one may then group thousands. */
  decimal?: "." | ",";
}

export const tableFormats = ["csv", "tsv", "json", "jsonl", "parquet", "arrow", "xlsx"] as const;

export type TableFormat = (typeof tableFormats)[number];

import { inspect } from "node:util";
import { printable } from "@pyvet/core/reporters";
import type { DataFrameValue, ObjectValue, SeriesValue, TextValue, Value } from "@pyvet/executor";
import { formatTable } from "../format-table.js";
import { printableLines } from "../printable-lines.js";

type Tagged = DataFrameValue | SeriesValue | TextValue | ObjectValue;

const shownRows = 30;

/** A result, for a person to read. Long parts are cut, and say so. */
export function formatValue(value: Value): string {
  if (typeof value === "string") return printableLines(value.replaceAll("\r\n", "\n"));
  if (isTagged(value)) return formatTagged(value);
  return inspect(readable(value), { depth: 8, breakLength: 100 });
}

function isTagged(value: Value): value is Tagged {
  return typeof value === "object" && value !== null && "$type" in value;
}

function formatTagged(value: Tagged): string {
  if (value.$type === "object") return formatValue(value.repr);
  if (value.$type === "dataframe") return formatRows(value, value.columns, value.data);
  if (value.$type !== "series") return printable(value.value);
  const rows = value.data.map((item) => [item]);
  return formatRows(value, [value.name ?? ""], rows);
}

function formatRows(
  { index, indexNames = [] }: DataFrameValue | SeriesValue,
  columns: Value[],
  rows: Value[][],
): string {
  const cell = (item: Value | undefined): string =>
    Array.isArray(item) ? item.map(cell).join(", ") : formatValue(item ?? "");
  const table = formatTable(
    [indexNames, ...columns].map(cell),
    rows.slice(0, shownRows).map((row, at) => [index[at], ...row].map(cell)),
  );
  const more = rows.length - shownRows;
  return more > 0 ? `${table}\n… ${more} more rows, which --format json shows` : table;
}

/** The same structure, in which each tagged value prints as its text. */
function readable(value: Value): unknown {
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value;
  if (Array.isArray(value)) return value.map(readable);
  if (value instanceof Set) return new Set(Array.from(value, readable));
  if (value instanceof Map) {
    return new Map(Array.from(value, ([key, item]) => [readable(key), readable(item)]));
  }
  if (!isTagged(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, readable(item)]));
  }
  const text = formatTagged(value);
  return { [inspect.custom]: () => (text.includes("\n") ? `\n${text}` : text) };
}

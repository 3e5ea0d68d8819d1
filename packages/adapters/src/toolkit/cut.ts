import type { JsonValue } from "@pyvet/executor";

export const defaultMaxChars = 4000;

/** The text, or its two ends around a mark that says how much is missing. */
export function cutText(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.ceil(maxChars / 2);
  const ends = `${text.slice(0, half)}[… ${text.length - 2 * half} characters cut …]${text.slice(-half)}`;
  // Some model servers refuse half of a surrogate pair.
  return ends.replace(/\p{Surrogate}/gu, "");
}

/** The first items, and a mark in place of the rest. */
export function cutList<T>(items: readonly T[], count: number): (T | string)[] {
  if (items.length <= count) return [...items];
  return [...items.slice(0, count), `[… ${items.length - count} more cut]`];
}

/** The value itself if its JSON fits, else as much of each part as does, each cut marked. */
export function cutValue(value: JsonValue, maxChars: number): JsonValue {
  const whole = JSON.stringify(value);
  if (whole.length <= maxChars) return value;
  for (const count of [50, 20, 10, 5, 2]) {
    const shorter = keep(value, count, Math.ceil((maxChars * count) / 60));
    if (JSON.stringify(shorter).length <= maxChars) return shorter;
  }
  return cutText(whole, maxChars);
}

type JsonObject = { [key: string]: JsonValue };

function keep(value: JsonValue, count: number, chars: number): JsonValue {
  const inner = (item: JsonValue): JsonValue => keep(item, count, chars);
  if (typeof value === "string") return cutText(value, chars);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return cutList(value, count).map(inner);
  if (value.$type === "dataframe" || value.$type === "series") return keepRows(value, count, inner);
  const entries = Object.entries(value);
  const kept = entries.slice(0, count).map(([key, item]) => [cutText(key, chars), inner(item)]);
  if (entries.length > count) kept.push(["…", `[… ${entries.length - count} more cut]`]);
  return Object.fromEntries(kept);
}

function keepRows(table: JsonObject, rows: number, inner: (cell: JsonValue) => JsonValue) {
  const { data, index, columns, dtypes } = table as Record<string, JsonValue[] | undefined>;
  // A model needs a table's columns more than its rows.
  const width = rows * 5;
  const first = (items: JsonValue[] = [], count = width) => items.slice(0, count).map(inner);
  const kept: JsonObject = { ...table, index: first(index, rows) };
  if (columns) {
    kept.columns = first(columns);
    kept.dtypes = first(dtypes);
    kept.data = (data ?? []).slice(0, rows).map((row) => first(row as JsonValue[]));
  } else kept.data = first(data, rows);
  const cuts = [
    data && data.length > rows && `the first ${rows} of ${data.length} rows`,
    columns && columns.length > width && `the first ${width} of ${columns.length} columns`,
  ].filter(Boolean);
  return cuts.length > 0 ? { ...kept, cut: `Only ${cuts.join(" and ")} are shown.` } : kept;
}

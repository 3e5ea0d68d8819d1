import type { JsonValue } from "@pyvet/executor";

interface Indexed {
  index: JsonValue[];
  indexNames?: JsonValue[];
}

/** What JSON cannot hold, as docs/data.md lists it. The server may add other tags. */
export type Tagged =
  | { $type: "float" | "int" | "decimal" | "bytes"; value: string }
  | { $type: "datetime" | "date" | "time" | "timedelta"; value: string }
  | { $type: "set"; value: JsonValue[] }
  | { $type: "dict"; value: [JsonValue, JsonValue][] }
  | { $type: "object"; class: string; repr: string }
  | ({ $type: "dataframe"; columns: JsonValue[]; dtypes: string[]; data: JsonValue[][] } & Indexed)
  | ({ $type: "series"; name: JsonValue; dtype: string; data: JsonValue[] } & Indexed);

export function tagOf(value: JsonValue): Tagged | undefined {
  const isTagged = typeof value === "object" && value !== null && "$type" in value;
  return isTagged ? (value as Tagged) : undefined;
}

/** A dict's keys and values, in either of its two forms. */
export function entriesOf(value: JsonValue): [JsonValue, JsonValue][] | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  const tagged = tagOf(value);
  if (!tagged) return Object.entries(value);
  return tagged.$type === "dict" ? tagged.value : undefined;
}

/** A value as a table's cell shows it: text has no quotes. */
export function cellText(value: JsonValue): string {
  return typeof value === "string" ? value : valueText(value);
}

/** A value on one line, much as Python writes it. */
export function valueText(value: JsonValue): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${listText(value)}]`;
  const entries = entriesOf(value);
  if (entries) return pairsText(entries);
  const tagged = value as Tagged;
  switch (tagged.$type) {
    case "float":
    case "int":
    case "decimal":
    case "date":
    case "time":
      return tagged.value;
    case "datetime":
      return tagged.value.replace("T", " ");
    case "timedelta":
      return durationText(tagged.value);
    case "bytes":
      return `b"${atob(tagged.value).replace(/[^ -~]|["\\]/g, escapeByte)}"`;
    case "set":
      return tagged.value.length > 0 ? `{${listText(tagged.value)}}` : "set()";
    case "object":
      return tagged.repr;
    case "series":
      return `Series(${pairsText(tagged.data.map((item, row) => [tagged.index[row] ?? null, item]))})`;
    case "dataframe":
      return `DataFrame(${valueText(tagged.data)}, index=${valueText(tagged.index)}, columns=${valueText(tagged.columns)})`;
    default:
      return JSON.stringify(value);
  }
}

const listText = (items: JsonValue[]): string => items.map(valueText).join(", ");

const pairsText = (pairs: [JsonValue, JsonValue][]): string =>
  `{${pairs.map(([key, item]) => `${valueText(key)}: ${valueText(item)}`).join(", ")}}`;

const escapeByte = (byte: string): string =>
  `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`;

/** "-P1DT2H0M0.5S" is "-(1 day 02:00:00.5)". */
function durationText(iso: string): string {
  const parts = /^(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)(\.\d+)?S)?$/.exec(iso);
  if (!parts) return iso;
  const [, sign, days = "0", hours = "0", minutes = "0", seconds = "0", fraction = ""] = parts;
  const clock = [hours, minutes, seconds].map((part) => part.padStart(2, "0")).join(":") + fraction;
  if (days === "0") return sign + clock;
  const text = `${days} ${days === "1" ? "day" : "days"} ${clock}`;
  return sign ? `-(${text})` : text;
}

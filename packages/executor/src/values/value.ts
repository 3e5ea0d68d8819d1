/** What `JSON.parse` gives. */
export type JsonValue =
  null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

/** A Python value in JavaScript. `docs/data.md` has the table. */
export type Value =
  | null
  | boolean
  | number
  | bigint
  | string
  | Uint8Array
  | Value[]
  | Set<Value>
  | Map<Value, Value>
  | TextValue
  | DataFrameValue
  | SeriesValue
  | ObjectValue
  | { [key: string]: Value };

/** A value that JavaScript has no exact type for, as ISO 8601 or decimal text. */
export type TextValue = {
  $type: "datetime" | "date" | "time" | "timedelta" | "decimal";
  value: string;
};

/** A pandas DataFrame, by rows. A label with several levels is an array. */
export type DataFrameValue = {
  $type: "dataframe";
  columns: Value[];
  dtypes: string[];
  index: Value[];
  /** Present when a level of the index has a name, as after `groupby`. */
  indexNames?: Value[];
  data: Value[][];
};

/** A pandas Series. */
export type SeriesValue = {
  $type: "series";
  name: Value;
  dtype: string;
  index: Value[];
  indexNames?: Value[];
  data: Value[];
};

/** A Python object with no other form: its class, and how it prints. */
export type ObjectValue = { $type: "object"; class: string; repr: string };

/** Python nests a value 100 deep at most, and each level takes up to three here. */
export const maxDepth = 320;

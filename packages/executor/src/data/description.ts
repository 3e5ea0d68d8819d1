import * as z from "zod";
import { valueSchema } from "../values/schema.js";
import type { Value } from "../values/value.js";

/** What each variable holds, by name. */
export type DataDescription = Record<string, TableDescription | ValueDescription>;

export interface TableDescription {
  kind: "table";
  rowCount: number;
  columns: ColumnDescription[];
  /** The names of the index's levels, which pandas accepts in place of a column in some calls. */
  indexNames: string[];
  /** The first rows, in the order of `columns`. A missing cell is null, and long text is cut. */
  sample: Value[][];
  /** What was set aside or converted, and what was read as it stands but could mislead. */
  notes: string[];
}

export interface ColumnDescription {
  name: string;
  /** The column's real label, where that is no string. */
  label?: Value;
  /** As pandas names it, such as "int64" or "datetime64[us]". */
  dtype: string;
  nulls: number;
  /** The currency or unit that the file gave its numbers. With "%" they are fractions: 12% is 0.12. */
  unit?: string;
  /** For numbers, dates and durations. */
  min?: Value;
  max?: Value;
  /** How many different values there are, for text, categories, integers and booleans. */
  distinct?: number;
  /** Those values, if there are at most 20. */
  values?: Value[];
}

export interface ValueDescription {
  kind: "value";
  /** The name of its Python type. */
  type: string;
  /** A short `repr`. */
  preview: string;
  length?: number;
}

const count = z.int().nonnegative();

const descriptionSchema: z.ZodType<DataDescription> = z.record(
  z.string(),
  z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("table"),
      rowCount: count,
      columns: z.array(
        z.object({
          name: z.string(),
          label: valueSchema.optional(),
          dtype: z.string(),
          nulls: count,
          unit: z.string().optional(),
          min: valueSchema.optional(),
          max: valueSchema.optional(),
          distinct: count.optional(),
          values: z.array(valueSchema).optional(),
        }),
      ),
      indexNames: z.array(z.string()),
      sample: z.array(z.array(valueSchema)),
      notes: z.array(z.string()),
    }),
    z.object({
      kind: z.literal("value"),
      type: z.string(),
      preview: z.string(),
      length: count.optional(),
    }),
  ]),
);

/** Checks a description in its JSON form. Throws if it is malformed. */
export function parseDescription(json: unknown): DataDescription {
  return descriptionSchema.parse(json);
}

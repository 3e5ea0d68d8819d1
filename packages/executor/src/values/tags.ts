import * as z from "zod";

const list = z.custom<unknown[]>(Array.isArray, "expected an array");
// One check for all the rows, since zod makes an object or two for each item that it parses.
const rows = z.custom<unknown[][]>(
  (data) => Array.isArray(data) && data.every(Array.isArray),
  "expected an array of arrays",
);
const date = String.raw`-?\d{4,}-\d\d-\d\d`;
const time = String.raw`\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d(:\d\d(\.\d+)?)?)?`;

function text<Tag extends string>(tag: Tag, pattern: string, example: string) {
  const value = z
    .string()
    .regex(new RegExp(`^(${pattern})$`), `expected text such as "${example}"`);
  return z.strictObject({ $type: z.literal(tag), value });
}

const indexed = { index: list, indexNames: list.optional() };

const taggedSchema = z.discriminatedUnion("$type", [
  // Besides what JSON lacks: the numbers whose plain digits would be read as an int.
  text("float", String.raw`nan|-0|-?(inf|\d{16,21}|\d(\.\d+)?e\+\d+)`, "nan"),
  text("int", String.raw`-?\d+`, "9007199254740993"),
  text("decimal", String.raw`[+-]?((\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?|Infinity|s?NaN\d*)`, "1.50"),
  text("datetime", `${date}([T ]${time})?`, "2024-03-01T12:00:00+01:00"),
  text("date", date, "2024-03-01"),
  text("time", time, "12:00:00"),
  text("timedelta", String.raw`-?P[\dWDTHMS.]+`, "P1DT2H30M"),
  text("bytes", "[A-Za-z0-9+/]*={0,2}", "AQI="),
  z.strictObject({ $type: z.literal("set"), value: list }),
  z.strictObject({ $type: z.literal("dict"), value: z.array(z.tuple([z.unknown(), z.unknown()])) }),
  z.strictObject({ $type: z.literal("object"), class: z.string(), repr: z.string() }),
  z
    .strictObject({
      $type: z.literal("dataframe"),
      columns: list,
      dtypes: z.array(z.string()),
      ...indexed,
      data: rows,
    })
    .refine(
      ({ columns, dtypes, index, data }) =>
        index.length === data.length &&
        dtypes.length === columns.length &&
        data.every((row) => row.length === columns.length),
      "columns, dtypes, index and data do not agree in length",
    ),
  z
    .strictObject({
      $type: z.literal("series"),
      name: z.unknown(),
      dtype: z.string(),
      ...indexed,
      data: list,
    })
    .refine(({ index, data }) => index.length === data.length, "index and data differ in length"),
]);

const tags = new Set<unknown>(taggedSchema.options.map((option) => option.shape.$type.value));

export function isTag(name: unknown): boolean {
  return tags.has(name);
}

/** Checks the outer shape of a tagged value. What it holds is left to the caller. */
export function parseTagged(value: { $type?: unknown }): z.infer<typeof taggedSchema> {
  const parsed = taggedSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.length ? `${issue.path.join(".")}: ` : "";
  const tag = typeof value.$type === "string" ? value.$type.slice(0, 40) : typeof value.$type;
  throw new TypeError(`A value with $type "${tag}" is malformed (${field}${issue?.message}).`);
}

import { constants } from "node:fs";
import { access, realpath, stat } from "node:fs/promises";
import { types } from "node:util";
import { nearestName } from "@pyvet/options";
import { isFileName } from "@pyvet/options/internal";
import * as z from "zod";
import { isPythonName } from "../python/names.js";
import { toInputJson } from "../values/to-json.js";
import type { JsonValue } from "../values/value.js";
import { type Data, tableFormats } from "./data.js";
import { DataError } from "./data-error.js";

interface PreparedData {
  /** What `bind_inputs` takes. */
  specs: Record<string, JsonValue>;
  /** The real paths of the files that the sandbox must be able to read. */
  files: string[];
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

const dropOrKeep = z.enum(["drop", "keep"], 'must be "drop" or "keep"').optional();
const words = 'must be a list of words, such as ["NA", "-999"]';

const fileName = "must be a file's name without a folder, such as sales.csv";

const tableOptions = {
  format: z.enum(tableFormats, `must be one of ${tableFormats.join(", ")}`).optional(),
  sheet: z
    .union([z.string(), z.int().positive()], "must be a name or a position from 1")
    .optional(),
  separator: z
    .string("must be text")
    .transform((text) => (/^(\\t|tab)$/i.test(text) ? "\t" : text))
    .refine((text) => /^[\t -!#-~]$/.test(text), "must be one ASCII character, and not a quote")
    .optional(),
  headerRow: z.int("must be a line number").nonnegative("counts from 1").optional(),
  encoding: z.string("must be text").min(1, "is empty").optional(),
  dayFirst: z.boolean("must be true or false").optional(),
  decimal: z.enum([".", ","], 'must be "." or ","').optional(),
  quotes: z
    .enum(["doubled", "backslash", "literal"], 'must be "doubled", "backslash" or "literal"')
    .optional(),
  totals: dropOrKeep,
  units: dropOrKeep,
  missing: z.array(z.string(words), words).optional(),
};

const schemas = {
  path: z.object({ path: z.string("must be text").min(1, "is empty"), ...tableOptions }),
  bytes: z.object({
    name: z.string(fileName).refine(isFileName, fileName),
    bytes: z.custom<Uint8Array>(types.isUint8Array, "must be a Uint8Array or a Buffer"),
    ...tableOptions,
  }),
  rows: z.object({ rows: z.custom<unknown[]>(Array.isArray, "must be an array of objects") }),
  arrow: z.object({ arrow: z.custom<Uint8Array>(types.isUint8Array, "must be a Uint8Array") }),
  value: z.object({ value: z.unknown() }),
};

/** Checks the caller's data and puts it in the form that goes to the sandbox. Throws DataError. */
export async function prepareData(data: Data | undefined): Promise<PreparedData> {
  if (data !== undefined && !isRecord(data)) {
    const problem = 'It must be an object, such as { df: { path: "sales.csv" } }.';
    throw new DataError({ reason: "invalid", problem });
  }
  const prepared: PreparedData = { specs: {}, files: [] };
  for (const [input, given] of Object.entries(data ?? {})) {
    try {
      // Python reads every identifier in this normal form.
      prepared.specs[checkName(input).normalize("NFKC")] = await specOf(
        input,
        given,
        prepared.files,
      );
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      throw new DataError({ reason: "invalid", problem: error.message, input });
    }
  }
  return prepared;
}

function checkName(name: string): string {
  if (isPythonName(name)) return name;
  throw new TypeError(
    `${JSON.stringify(name)} cannot name a Python variable. Use a name such as df or sales_2024.`,
  );
}

async function specOf(input: string, given: unknown, files: string[]): Promise<JsonValue> {
  const kinds = isRecord(given) ? Object.keys(schemas).filter((kind) => kind in given) : [];
  if (!isRecord(given) || kinds.length !== 1) {
    throw new TypeError(
      "Give exactly one of { path }, { name, bytes }, { rows }, { arrow } and { value }.",
    );
  }
  const schema = schemas[kinds[0] as keyof typeof schemas];
  const known = Object.keys(schema.shape);
  const unknown = Object.keys(given).find(
    (key) => !known.includes(key) && given[key] !== undefined,
  );
  if (unknown !== undefined) {
    const meant = nearestName(unknown, known);
    const others = known.length > 1 ? `Choose from: ${known.join(", ")}.` : "Remove it.";
    const hint = meant ? `Did you mean "${meant}"?` : others;
    throw new TypeError(`"${unknown}" is no option of { ${kinds[0]} }. ${hint}`);
  }
  const { data: parsed, error } = schema.safeParse(given);
  if (!parsed)
    throw new TypeError(`"${String(error.issues[0]?.path[0])}" ${error.issues[0]?.message}.`);

  if ("rows" in parsed) return rowsSpec(parsed.rows);
  if ("arrow" in parsed)
    return { kind: "arrow", base64: Buffer.from(parsed.arrow).toString("base64") };
  if ("bytes" in parsed) {
    // It gets its `path` when the bytes are written out.
    const { name, bytes: _, ...options } = parsed;
    return toInputJson({ ...options, kind: "file", givenPath: name });
  }
  if (!("path" in parsed)) return { kind: "value", value: toInputJson(parsed.value) };
  const path = await readableFile(input, parsed.path);
  files.push(path);
  return toInputJson({ ...parsed, kind: "file", path, givenPath: parsed.path });
}

/** By columns, which is shorter as JSON and what pandas builds fastest. */
export function rowsSpec(rows: readonly unknown[], first: readonly string[] = []): JsonValue {
  const blank = (): JsonValue[] => new Array(rows.length).fill(null);
  const columns = new Map(first.map((name) => [name, blank()]));
  for (const [position, row] of rows.entries()) {
    if (!isRecord(row)) throw new TypeError(`rows[${position}] must be an object of cells.`);
    for (const name of Object.keys(row)) {
      let cells = columns.get(name);
      if (!cells) {
        cells = blank();
        columns.set(name, cells);
      }
      try {
        cells[position] = toInputJson(row[name]);
      } catch (error) {
        throw new TypeError(`rows[${position}].${name}: ${(error as Error).message}`);
      }
    }
  }
  return { kind: "rows", length: rows.length, columns: [...columns] };
}

async function readableFile(input: string, path: string): Promise<string> {
  let problem: string;
  try {
    const stats = await stat(path);
    await access(path, constants.R_OK);
    if (stats.isFile()) return await realpath(path);
    problem = stats.isDirectory()
      ? "It is a folder. Name a table file in it."
      : "It is not a regular file. Save the table to a file first.";
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    problem =
      code === "ENOENT" || code === "ENOTDIR"
        ? "There is no such file. Check the path."
        : `The file cannot be read (${code}). Check the path and its permissions.`;
  }
  throw new DataError({ reason: "unreadable", problem, input, path });
}

import * as z from "zod";
import type { TableOptions } from "./data.js";

const brand = Symbol.for("pyvet.DataError");

export interface DataErrorFacts {
  /** `invalid`: the request is wrong. `ambiguous`: the file can be read in more than one way. */
  reason: "invalid" | "unreadable" | "ambiguous" | "memory";
  /** What is wrong, without the place and the advice. */
  problem: string;
  /** The name of the variable. */
  input?: string;
  path?: string;
  /** The option that would settle it. A command line can advise with its own spelling. */
  option?: keyof TableOptions;
}

const advice: Record<keyof TableOptions, string> = {
  format: "Set `format` to csv, tsv, json, jsonl, parquet, arrow or xlsx.",
  sheet: "Set `sheet` to the one that holds the table.",
  separator: "Set `separator` to the character between the fields.",
  headerRow: "Set `headerRow` to the line of the column names, or to 0 if there is none.",
  encoding: "Save it as UTF-8, or set `encoding` to the one that it has.",
  dayFirst: "Set `dayFirst` to true or false.",
  decimal: 'Set `decimal` to "." or ",".',
  quotes: 'Set `quotes` to "literal" if quotes are plain text, or to "doubled" or "backslash".',
  totals: 'Set `totals` to "drop" or "keep".',
  units: 'Set `units` to "drop" or "keep".',
  missing: "Set `missing` to the words that mean a missing value.",
};

/** An input could not be given to the code, so no code ran. */
export class DataError extends Error implements DataErrorFacts {
  override readonly name = "DataError";
  readonly reason: DataErrorFacts["reason"];
  readonly problem: string;
  readonly input?: string;
  readonly path?: string;
  readonly option?: keyof TableOptions;

  constructor({ reason, problem, input, path, option }: DataErrorFacts) {
    const place = path ?? (input === undefined ? "data" : `data.${input}`);
    super(`${place}: ${problem}${option ? ` ${advice[option]}` : ""}`);
    this.reason = reason;
    this.problem = problem;
    this.input = input;
    this.path = path;
    this.option = option;
    Object.defineProperty(this, brand, { value: true });
  }

  /** Like `instanceof`, but true too for an error from another copy of this package. */
  static is(error: unknown): error is DataError {
    return error instanceof Error && brand in error;
  }
}

const absent = <T>(value: T | null | undefined): T | undefined => value ?? undefined;

const failureSchema = z.object({
  reason: z.enum(["invalid", "unreadable", "ambiguous", "memory"]),
  problem: z.string(),
  input: z.string().nullish().transform(absent),
  path: z.string().nullish().transform(absent),
  option: z
    .enum(Object.keys(advice) as (keyof TableOptions)[])
    .nullish()
    .transform(absent),
});

/** The error for a failure that `bind_inputs` reported, or for a DataError that came as JSON. */
export function dataErrorFrom(failure: unknown): DataError {
  return new DataError(failureSchema.parse(failure));
}

import { z } from "zod";
import type { EvalOptions } from "../runner/options.js";
import type { EvalRunner } from "../runner/runner.js";
import { lookInside } from "./look-inside.js";
import { FunctionError } from "./types.js";

const kinds = [
  ...(["any", "none", "bool", "int", "float", "str", "bytes", "choice", "union"] as const),
  ...(["date", "datetime", "time", "timedelta", "decimal", "path", "uuid"] as const),
  ...(["list", "tuple", "row", "set", "dict", "table", "record", "object", "opaque"] as const),
];

/**
 * The plain values that can stand for a type. A `row` is a tuple of a fixed length. A `record` is a
 * class that is only data, an `object` is another that a map can make, and nothing makes an `opaque`.
 */
export interface Shape {
  kind: (typeof kinds)[number];
  /** A container's parameters, or a union's members. */
  items: Shape[];
  fields?: Record<string, Shape>;
  /** The fields that may be left out. */
  optional?: string[];
  choices?: (string | number | boolean | null)[];
}

const shape: z.ZodType<Shape> = z.lazy(() =>
  z.object({
    kind: z.enum(kinds),
    items: z.array(shape),
    fields: z.record(z.string(), shape),
    optional: z.array(z.string()),
    choices: z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])),
  }),
);

/** A parameter's or a result's type, with the outlines of the classes that make it up. */
export interface Typed {
  shape: Shape;
  classes: string[];
}

/** What only importing a function shows. An annotation that cannot be resolved is absent. */
export interface Inspection {
  parameters: Record<string, Typed>;
  returns?: Typed;
  /** The imports that its body uses, and the outlines of the project's classes that it names. */
  surroundings?: { imports: string[]; classes: string[] };
  /** For a method that needs an instance: its class, and the parameters of that. */
  owner?: {
    outline: string;
    isData: boolean;
    parameters: Record<string, Typed & { required: boolean }>;
  };
  /** The parameters of each fixture's setup, which may name other fixtures. */
  needs: Record<string, string[]>;
}

const typed = z.object({ shape, classes: z.array(z.string()) });
const replyShape = z.union([
  z.object({ problem: z.string() }),
  z.object({
    parameters: z.record(z.string(), typed),
    returns: typed.optional(),
    surroundings: z
      .object({ imports: z.array(z.string()), classes: z.array(z.string()) })
      .optional(),
    owner: z
      .object({
        outline: z.string(),
        isData: z.boolean(),
        parameters: z.record(z.string(), typed.extend({ required: z.boolean() })),
      })
      .optional(),
    needs: z.record(z.string(), z.array(z.string())),
  }),
]);

/** Imports a function, if one is named, and the runner's fixtures. It calls none of them. */
export async function inspectFunction(
  runner: EvalRunner,
  target: string | undefined,
  options?: EvalOptions,
): Promise<Inspection> {
  const result = await lookInside(runner, "pyvet_evals.inspection", target, options);
  const reply = replyShape.parse(JSON.parse(String(result)));
  if ("problem" in reply) throw new FunctionError(reply.problem);
  return reply;
}

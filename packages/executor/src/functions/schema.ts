import type { SchemaDraft } from "@cfworker/json-schema";
import * as z from "zod";
import { toJson } from "../values/to-json.js";
import type { HostSchema, JsonSchema } from "./host-function.js";
import { isRecord, withNull } from "./json-schema.js";

type Side = "input" | "output";
type Checked = { value: unknown; problems?: undefined } | { problems: string[] };
type Issue = { message: string; path?: readonly (PropertyKey | { key: PropertyKey })[] };
type Outcome = { value?: unknown; issues?: readonly Issue[] };

interface Standard {
  vendor: string;
  validate(value: unknown): Outcome | Promise<Outcome>;
  jsonSchema?: Record<Side, (options: { target: string }) => JsonSchema>;
}

interface SdkSchema {
  jsonSchema: JsonSchema | PromiseLike<JsonSchema>;
  validate?(value: unknown): PromiseLike<{ success: boolean; value?: unknown; error?: Error }>;
}

/** Any kind of schema, as the two things that pyvet needs of it. */
export interface Schema {
  /** Empty for a Standard Schema that cannot describe itself. */
  json: JsonSchema;
  check(value: unknown): Promise<Checked>;
}

const sdkMark = Symbol.for("vercel.ai.schema");
const known = { input: new WeakMap<object, Schema>(), output: new WeakMap<object, Schema>() };

/** Throws for what is no schema. Each is read once, since functions are given anew to every run. */
export async function readSchema(given: HostSchema, side: Side): Promise<Schema> {
  const schema = known[side].get(given) ?? (await read(given, side));
  known[side].set(given, schema);
  return schema;
}

async function read(given: unknown, side: Side): Promise<Schema> {
  if (typeof given !== "function" && !isRecord(given)) {
    throw new TypeError("It must be a Standard Schema, such as zod's, or a JSON Schema.");
  }
  if ("~standard" in given) return fromStandard(given, given["~standard"] as Standard, side);
  if (typeof given === "function") return read(await given(), side);
  if (sdkMark in given) return fromSdk(given as unknown as SdkSchema);
  if (Object.values(given).some((inner) => isRecord(inner) && "~standard" in inner)) {
    throw new TypeError("It is an object of schemas. Wrap it, as with z.object().");
  }
  return fromJsonSchema(given);
}

async function fromStandard(given: object, standard: Standard, side: Side): Promise<Schema> {
  return {
    json: plain(await jsonSchemaOf(given, standard, side)),
    async check(input) {
      const { value, issues } = await standard.validate(input);
      if (!issues) return { value };
      const problems = issues.map(({ message, path = [] }) =>
        placed(
          path.map((step) => String(typeof step === "object" ? step.key : step)),
          message,
        ),
      );
      return { problems };
    },
  };
}

/** What JSON lacks is marked with `jsType`, so that an argument can be given that type. */
const zodTypes: Record<string, JsonSchema> = {
  date: { type: "string", format: "date-time", jsType: "Date" },
  bigint: { type: "integer", jsType: "bigint" },
};

/** `coerces` marks where zod takes other values than the JSON Schema shows. */
async function jsonSchemaOf(given: object, standard: Standard, side: Side): Promise<object> {
  if ("_zod" in given) {
    return z.toJSONSchema(given as z.ZodType, {
      io: side,
      target: "draft-7",
      unrepresentable: "any",
      override: ({ zodSchema, jsonSchema }) => {
        const { def } = zodSchema._zod;
        Object.assign(jsonSchema, zodTypes[def.type]);
        const isPreprocessed = def.type === "pipe" && def.in._zod.def.type === "transform";
        const coerces = ("coerce" in def && def.coerce) || def.type === "catch" || isPreprocessed;
        if (side === "input" && coerces) jsonSchema.coerces = true;
      },
    });
  }
  if (standard.vendor === "zod" && "_def" in given) {
    const { zodToJsonSchema } = await import("zod-to-json-schema");
    return zodToJsonSchema(given as never, {
      pipeStrategy: side,
      postProcess(json, def) {
        const { coerce, typeName, effect } = Object(def);
        const coerces = coerce || typeName === "ZodCatch" || effect?.type === "preprocess";
        return side === "input" && coerces && json ? { ...json, coerces: true } : json;
      },
    });
  }
  try {
    return standard.jsonSchema?.[side]({ target: "draft-07" }) ?? {};
  } catch {
    return {}; // It has a part that JSON Schema cannot express, and validates all the same.
  }
}

async function fromSdk(given: SdkSchema): Promise<Schema> {
  const json = plain(await given.jsonSchema);
  if (!given.validate) return fromJsonSchema(json);
  return {
    json,
    async check(input) {
      const { success, value, error } = (await given.validate?.(input)) ?? {};
      return success ? { value } : { problems: [error?.message ?? "It does not fit the schema."] };
    },
  };
}

async function fromJsonSchema(given: JsonSchema): Promise<Schema> {
  const { Validator } = await import("@cfworker/json-schema");
  // The validator writes on the schema that it is given.
  const copy = JSON.parse(JSON.stringify(given), (_, part) =>
    isRecord(part) ? withNull(part) : part,
  );
  const validator = new Validator(copy, draftOf(given));
  return {
    json: plain(given),
    async check(value) {
      const { valid, errors } = validator.validate(withoutPrototypes(toJson(value)));
      if (valid) return { value };
      // An error is followed by those that explain it.
      const causes = errors.filter(({ keywordLocation }, at) => {
        return !errors[at + 1]?.keywordLocation.startsWith(`${keywordLocation}/`);
      });
      const problems = causes.map(({ instanceLocation, error }) =>
        placed(instanceLocation.split("/").slice(1).map(decodeURIComponent), error),
      );
      return { problems };
    },
  };
}

/** The validator would take an inherited `constructor` or `toString` for a key that was given. */
function withoutPrototypes(json: unknown): unknown {
  if (typeof json !== "object" || json === null) return json;
  for (const inner of Object.values(json)) withoutPrototypes(inner);
  return Array.isArray(json) ? json : Object.setPrototypeOf(json, null);
}

function draftOf({ $schema }: JsonSchema): SchemaDraft {
  const [, early] = /draft-0(\d)/.exec(String($schema)) ?? [];
  return early === undefined ? "2020-12" : early === "4" ? "4" : "7";
}

function placed(path: string[], message: string): string {
  return path.length > 0 ? `${path.join(".")}: ${message}` : message;
}

function plain(schema: object): JsonSchema {
  return JSON.parse(JSON.stringify(schema));
}

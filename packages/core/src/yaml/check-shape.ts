import type { z } from "zod";
import { ConfigError, type ConfigLocation, unknownName } from "./config-error.js";

/** Keys and list indexes, from the top of a document down to a value. */
export type ValuePath = readonly PropertyKey[];

/** Finds a value, or its key. Where the path leads nowhere, finds its last existing step. */
export type Locate = (path: ValuePath, part?: "key" | "value") => ConfigLocation;

type Issue = z.core.$ZodIssue;

const typeNames: Record<string, string> = {
  object: "a mapping of keys to values",
  record: "a mapping of keys to values",
  array: "a list",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

/** Parses `value` with `schema`, and throws a located `ConfigError` for its first fault. */
export function checkShape<T>(value: unknown, schema: z.ZodType<T>, locate: Locate): T {
  // Only the error map sees the schema behind an issue, so it notes here what it suggested.
  const suggestions = new Map<string, string | undefined>();
  const result = schema.safeParse(value, {
    reportInput: true,
    error(issue) {
      const error = describe(issue);
      if (error) suggestions.set(error.reason, error.nearest);
      return error?.reason;
    },
  });
  if (result.success) return result.data;
  const issue = firstIssue(result.error.issues);
  const nearest = suggestions.get(issue.message);
  const key = issue.code === "unrecognized_keys" ? issue.keys[0] : undefined;
  const place = key === undefined ? locate(issue.path) : locate([...issue.path, key], "key");
  const prefix = issue.path.length > 0 ? `${pathText(issue.path)}: ` : "";
  throw new ConfigError(prefix + issue.message, { ...place, nearest });
}

function describe(issue: z.core.$ZodRawIssue): ConfigError | undefined {
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    // In `{ pattern: f(a, b) }`, YAML reads `b)` as a key with no value.
    if (issue.input?.[key] === null && /[^\w-]/.test(key)) {
      const advice = "If it follows a comma within { }, put the whole value in quotes.";
      return new ConfigError(`Unknown key "${key}". ${advice}`);
    }
    const shape = Object.entries((issue.inst as z.ZodObject | undefined)?.shape ?? {});
    const keys = shape.filter(([, type]) => !isRefused(type)).map(([name]) => name);
    return unknownName("key", key, keys);
  }
  if (issue.code === "invalid_value") {
    const choices = issue.values.map(String);
    if (issue.input === undefined) return new ConfigError(`Missing. Use ${choices.join(" or ")}.`);
    if (typeof issue.input === "string" && !choices.includes(issue.input)) {
      return unknownName("value", issue.input, choices);
    }
    const expected = choices.length > 2 ? `one of ${choices.join(", ")}` : choices.join(" or ");
    return new ConfigError(`Expected ${expected}, found ${found(issue.input)}.`);
  }
  if (issue.code !== "invalid_type") return undefined;
  const expected = typeNames[issue.expected] ?? issue.expected;
  if (issue.input === undefined) return new ConfigError(`Missing. Give ${expected}.`);
  return new ConfigError(`Expected ${expected}, found ${found(issue.input)}.`);
}

/** A key that a schema has only to say why it is not supported. */
function isRefused({ def }: z.ZodType): boolean {
  return (
    def.type === "optional" && (def as z.core.$ZodOptionalDef).innerType._zod.def.type === "never"
  );
}

function found(value: unknown): string {
  if (value === null) return "nothing";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return typeof value === "object" ? "a mapping" : String(value);
}

/** A misspelt key also leaves a required one missing; the misspelling is the cause. */
function firstIssue(issues: readonly Issue[]): Issue {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as Issue);
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return issue;
  const branch = issue.errors.map(firstIssue).reduce((a, b) => (fit(b) > fit(a) ? b : a));
  return { ...branch, path: [...issue.path, ...branch.path] };
}

/** How far a union's branch got: the one that got furthest is the one that was meant. */
function fit(issue: Issue): number {
  const wrongType =
    issue.code === "invalid_type" ||
    (issue.code === "invalid_value" && typeof issue.input !== typeof issue.values[0]);
  return issue.path.length * 2 + (wrongType ? 0 : 1);
}

function pathText(path: ValuePath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").replace(/^\./, "");
}

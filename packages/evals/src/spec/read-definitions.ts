import { Fields, type Named, namedEntries, textOf } from "./fields.js";
import { suggest } from "./nearest.js";
import type { Fixture, FixtureScope, Serializer } from "./spec.js";
import { fail, toLiteral } from "./yaml-tree.js";

const scopes = new Map<string, FixtureScope>([
  ["case", "case"],
  ["eval", "eval"],
  ["file", "file"],
  ["function", "case"],
  ["module", "eval"],
  ["session", "file"],
]);

/** Reads one entry of `fixtures`. */
export function readFixture({ name, key, value }: Named): Fixture {
  const what = `The fixture "${name}"`;
  const keys = ["setup", "cls", "args", "kwargs", "params", "teardown", "scope"] as const;
  const fields = new Fields(value, what, keys);
  fields.excludes("cls", "setup");
  fields.excludes("params", "kwargs");
  const [setup, cls] = [fields.text("setup"), fields.text("cls")];
  if (!setup && !cls) fail(key, `${what} needs "setup" (a function) or "cls" (a class).`);
  const [args, kwargs] = [fields.get("args"), fields.get("kwargs") ?? fields.get("params")];
  if (args && args.type !== "list") fields.fail("args", '"args" must be a list.');
  if (kwargs && kwargs.type !== "map") fail(kwargs, '"kwargs" must be a map.');
  const written = fields.text("scope") ?? "case";
  const scope =
    scopes.get(written.trim().toLowerCase()) ??
    fields.fail("scope", `There is no scope "${written}". ${suggest(written, [...scopes.keys()])}`);
  return {
    line: key.line,
    ...(setup ? { setup } : { cls }),
    args: args ? toLiteral(args) : "[]",
    kwargs: kwargs ? toLiteral(kwargs) : "{}",
    teardown: fields.text("teardown"),
    scope,
  };
}

/** Reads one entry of `serializers`. */
export function readSerializer({ name, key, value }: Named): Serializer {
  const what = `The serializer "${name}"`;
  const fields = new Fields(value, what, ["schema", "serializer"]);
  fields.excludes("serializer", "schema");
  const { line } = key;
  const [schema, serializer] = [fields.get("schema"), fields.text("serializer")];
  if (serializer) return { line, serializer };
  if (!schema) fail(key, `${what} needs "schema" (a type) or "serializer" (a function).`);
  if (schema.type !== "map") return { line, schema: textOf(schema, '"schema"') };
  const paths = namedEntries(schema, '"schema"').map((entry) => [
    entry.name,
    textOf(entry.value, `The type of "${entry.name}"`),
  ]);
  return { line, schema: Object.fromEntries(paths) };
}

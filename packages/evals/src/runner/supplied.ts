import type { Named } from "../spec/fields.js";
import { readFixture, readSerializer } from "../spec/read-definitions.js";
import { bytesLiteral, floatLiteral, intLiteral, readScalar } from "../spec/scalars.js";
import type { Fixture, Serializer } from "../spec/spec.js";
import { fail, type Item } from "../spec/yaml-tree.js";
import type { FixtureDefinition, SerializerDefinition } from "./options.js";

/** Definitions in code go through the readers of YAML, so both have the same rules. */
export function suppliedFixtures(
  given: Record<string, FixtureDefinition>,
): Record<string, Fixture> {
  return readAll("withFixtures", given, readFixture);
}

export function suppliedSerializers(
  given: Record<string, SerializerDefinition>,
): Record<string, Serializer> {
  return readAll("withSerializer", given, readSerializer);
}

function readAll<T>(
  file: string,
  given: Record<string, { source?: string }>,
  read: (entry: Named) => T,
): Record<string, T> {
  const entries = Object.entries(given).map(([name, definition]) => {
    if (typeof definition !== "object" || !definition) {
      fail({ file, line: 0 }, `"${name}" must be an object with the keys that it has in YAML.`);
    }
    const { source, ...keys } = definition;
    const value = toItem(keys, file, 0);
    return [name, { ...read({ name, key: value, value }), source }];
  });
  return Object.fromEntries(entries);
}

function toItem(value: unknown, file: string, depth: number): Item {
  const place = { file, line: 0 };
  if (depth > 100) fail(place, "A value is nested more than 100 deep, or holds itself.");
  const inner = (part: unknown): Item => toItem(part, file, depth + 1);
  const scalar = (literal: string): Item => ({ ...place, type: "int", text: literal, literal });
  if (value === null || value === undefined) return { ...scalar("None"), type: "null" } as Item;
  if (typeof value === "string") return { ...place, ...readScalar("str", value) } as Item;
  if (typeof value === "boolean") return scalar(value ? "True" : "False");
  if (typeof value === "bigint" || Number.isSafeInteger(value)) {
    return scalar(intLiteral(BigInt(value as number)));
  }
  if (typeof value === "number") return scalar(floatLiteral(value));
  if (value instanceof Uint8Array) return scalar(bytesLiteral(value));
  if (value instanceof Date) {
    return { ...place, ...readScalar("timestamp", value.toISOString()) } as Item;
  }
  if (Array.isArray(value)) return { ...place, type: "list", items: value.map(inner) };
  if (value instanceof Set) return { ...place, type: "set", items: [...value].map(inner) };
  if (typeof value !== "object") {
    fail(place, `A ${typeof value} cannot go to Python. Give a name, and its code as "source".`);
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return { ...place, type: "map", entries: entries.map(([k, v]) => [inner(k), inner(v)]) };
}

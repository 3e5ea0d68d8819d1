import { types } from "node:util";
import { isTag, parseTagged } from "./tags.js";
import { type JsonValue, maxDepth } from "./value.js";

/**
 * The JSON form of a value, or of anything that holds values, such as a whole RunResult. What is
 * tagged already stays so. Throws a TypeError for what has no form, such as a function.
 */
export function toJson(value: unknown): JsonValue {
  return encode(value, 0, false);
}

/** The same for a value on its way in. Python would take the digits of 1e20 for an exact int. */
export function toInputJson(value: unknown): JsonValue {
  return encode(value, 0, true);
}

function encode(value: unknown, depth: number, forPython: boolean): JsonValue {
  switch (typeof value) {
    case "string":
    case "boolean":
      return value;
    case "undefined":
      return null;
    case "number":
      if (Number.isFinite(value)) {
        const looksWhole = Math.abs(value) > Number.MAX_SAFE_INTEGER || Object.is(value, -0);
        return forPython && looksWhole ? tagged("float", value ? String(value) : "-0") : value;
      }
      return tagged("float", Number.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf");
    case "bigint":
      return Number.isSafeInteger(Number(value)) ? Number(value) : tagged("int", String(value));
    case "object":
      if (value === null) return null;
      if (depth <= maxDepth)
        return encodeObject(value, (item) => encode(item, depth + 1, forPython));
      throw new TypeError(`A value holds itself, or is nested deeper than ${maxDepth} levels.`);
    default:
      throw new TypeError(`A ${typeof value} has no form in Python or JSON.`);
  }
}

function encodeObject(value: object, inner: (item: unknown) => JsonValue): JsonValue {
  const pairs = (entries: Iterable<[unknown, unknown]>): JsonValue =>
    tagged(
      "dict",
      Array.from(entries, ([key, item]) => [inner(key), inner(item)]),
    );
  if (Array.isArray(value)) return Array.from(value, inner);
  if (types.isDate(value)) {
    return Number.isNaN(value.getTime()) ? null : tagged("datetime", value.toISOString());
  }
  if (types.isUint8Array(value)) return tagged("bytes", Buffer.from(value).toString("base64"));
  if (types.isAnyArrayBuffer(value)) return inner(new Uint8Array(value));
  if (types.isTypedArray(value)) return Array.from<number | bigint, JsonValue>(value, inner);
  if (types.isSet(value)) return tagged("set", Array.from(value, inner));
  if (types.isMap(value)) return pairs(value);
  if ("toJSON" in value && typeof value.toJSON === "function") return inner(value.toJSON());
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind !== "Object") throw new TypeError(`A ${kind} has no form in Python or JSON.`);

  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  if ("$type" in value && value.$type !== undefined) {
    if (!isTag(value.$type)) return pairs(entries);
    parseTagged(value);
  }
  return Object.fromEntries(entries.map(([key, item]) => [key, inner(item)]));
}

function tagged($type: string, value: JsonValue): JsonValue {
  return { $type, value };
}

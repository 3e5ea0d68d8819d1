import { types } from "node:util";
import { isTag, parseTagged } from "./tags.js";
import { type JsonValue, maxDepth } from "./value.js";

const ownField = { writable: true, enumerable: true, configurable: true };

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
      if (depth > maxDepth) {
        throw new TypeError(`A value holds itself, or is nested deeper than ${maxDepth} levels.`);
      }
      return isPlain(value)
        ? encodeFields(value, depth + 1, forPython)
        : encodeObject(value, depth + 1, forPython);
    default:
      throw new TypeError(`A ${typeof value} has no form in Python or JSON.`);
  }
}

/** A row of a table is such an object, and there may be millions: it needs none of the other tests. */
function isPlain(value: object): boolean {
  const special = "$type" in value || "toJSON" in value || Symbol.toStringTag in value;
  return !special && Object.getPrototypeOf(value) === Object.prototype;
}

/** `depth` is that of the fields. */
function encodeFields(value: object, depth: number, forPython: boolean): JsonValue {
  const fields: Record<string, JsonValue> = {};
  for (const key of Object.keys(value)) {
    const item = (value as Record<string, unknown>)[key];
    if (item === undefined) continue;
    // Assigning to "__proto__" would set the prototype, unless the key is the object's own.
    if (key === "__proto__") Object.defineProperty(fields, key, ownField);
    fields[key] = encode(item, depth, forPython);
  }
  return fields;
}

function encodeObject(value: object, depth: number, forPython: boolean): JsonValue {
  const inner = (item: unknown): JsonValue => encode(item, depth, forPython);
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

  if ("$type" in value && value.$type !== undefined) {
    if (!isTag(value.$type))
      return pairs(Object.entries(value).filter(([, item]) => item !== undefined));
    parseTagged(value);
  }
  return encodeFields(value, depth, forPython);
}

function tagged($type: string, value: JsonValue): JsonValue {
  return { $type, value };
}

import { parseTagged } from "./tags.js";
import { maxDepth, type Value } from "./value.js";

/**
 * The inverse of `toJson`: tags become numbers, bigints, bytes, Sets and Maps, at any depth.
 * Throws a TypeError for a malformed tag. `T` is the caller's word for the shape, such as RunResult.
 */
export function fromJson<T = Value>(json: unknown): T {
  return decode(json, 0) as T;
}

function decode(json: unknown, depth: number): Value {
  if (json === null || typeof json === "string") return json;
  if (typeof json === "number" || typeof json === "boolean") return json;
  if (typeof json !== "object") throw new TypeError(`JSON cannot hold ${typeof json}.`);
  if (depth > maxDepth) throw new TypeError(`A value is nested deeper than ${maxDepth} levels.`);
  return Array.isArray(json) ? decodeItems(json, depth + 1) : decodeObject(json, depth + 1);
}

function decodeItems(items: unknown[], depth: number): Value[] {
  return items.map((item) => decode(item, depth));
}

/** `depth` is that of what it holds. */
function decodeObject(json: object, depth: number): Value {
  const inner = (item: unknown): Value => decode(item, depth);
  const fields = (object: object): Value =>
    Object.fromEntries(Object.entries(object).map(([key, item]) => [key, inner(item)]));
  if (!("$type" in json)) return fields(json);
  const tagged = parseTagged(json);
  switch (tagged.$type) {
    case "float":
      return Number(tagged.value.replace("inf", "Infinity"));
    case "int":
      return BigInt(tagged.value);
    case "bytes":
      return new Uint8Array(Buffer.from(tagged.value, "base64"));
    case "set":
      return new Set(tagged.value.map(inner));
    case "dict":
      return new Map(tagged.value.map(([key, item]) => [inner(key), inner(item)]));
    default:
      return fields(tagged);
  }
}

import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { cacheEntry } from "../cache/cache-folder.js";
import { jsonEntry } from "../cache/json-entry.js";
import { displayPath } from "../repository/paths.js";
import type { Locate, ValuePath } from "../yaml/check-shape.js";
import type { ConfigLocation } from "../yaml/config-error.js";
import type { YamlSource } from "../yaml/parse-yaml.js";
import type { ConfigInput } from "./types.js";

/** Where a value and its key stand, and the same for all that it holds. */
interface Places extends Record<"key" | "value", ConfigLocation> {
  readonly inner: [step: string, places: Places][];
}

/** Finding every place takes time that grows with the square of a config's size. */
const maxKeptLength = 20_000;

/** Reads a config file. While it is unchanged, neither the YAML reader nor zod is loaded. */
export async function readConfig(path: string): Promise<YamlSource<ConfigInput>> {
  const file = displayPath(path);
  const entry = jsonEntry<[ConfigInput, Places]>(cacheEntry("configs", path), [path]);
  const kept = entry?.read();
  if (kept) return { value: kept[0], locate: locateAmong(kept[1], file) };
  const { configSchema } = await import("./schema.js");
  const { readYaml } = await import("../yaml/parse-yaml.js");
  const { value, locate } = readYaml(file, configSchema);
  const json = JSON.stringify(value);
  const isShort = entry && Math.max(json.length, statSync(path).size) <= maxKeptLength;
  // YAML has values that JSON lacks, such as `.inf`.
  if (isShort && isDeepStrictEqual(JSON.parse(json), value)) {
    entry.write([value, placesOf(value, [], locate)]);
  }
  return { value, locate };
}

function placesOf(value: unknown, path: ValuePath, locate: Locate): Places {
  const held = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return {
    key: locate(path, "key"),
    value: locate(path),
    inner: held.map(([step, item]) => [step, placesOf(item, [...path, step], locate)]),
  };
}

function locateAmong(top: Places, file: string): Locate {
  return (path, part = "value") => {
    let places = top;
    for (const step of path) {
      const found = places.inner.find(([name]) => name === String(step));
      if (!found) break;
      places = found[1];
    }
    return { ...places[part], file };
  };
}

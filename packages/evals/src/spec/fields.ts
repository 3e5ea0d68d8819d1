import { suggest } from "./nearest.js";
import { fail, type Item } from "./yaml-tree.js";

export interface Named {
  name: string;
  key: Item;
  value: Item;
}

/** The entries of a map whose keys are names. */
export function namedEntries(item: Item | undefined, what: string): Named[] {
  if (!item || item.type === "null") return [];
  if (item.type !== "map") fail(item, `${what} must be a map of "name: value" lines.`);
  return item.entries.map(([key, value]) => ({ name: textOf(key, "A name"), key, value }));
}

/** Any scalar serves as text, as it was written: `id: 1` and `pattern: 007` need no quotes. */
export function textOf(item: Item, what: string): string {
  return "text" in item ? item.text : fail(item, `${what} must be text. Put it in quotes.`);
}

/** A map with fixed keys. A key whose value is null counts as absent, except to `raw`. */
export class Fields<Key extends string> {
  readonly #entries: Map<string, Named>;

  constructor(item: Item, what: string, keys: readonly Key[]) {
    this.#entries = new Map(namedEntries(item, what).map((entry) => [entry.name, entry]));
    for (const { name, key } of this.#entries.values()) {
      if (keys.includes(name as Key)) continue;
      fail(key, `${what} has no key "${name}". ${suggest(name, keys)}`);
    }
  }

  raw(key: Key): Item | undefined {
    return this.#entries.get(key)?.value;
  }

  get(key: Key): Item | undefined {
    const value = this.raw(key);
    return value?.type === "null" ? undefined : value;
  }

  line(key: Key): number {
    return this.#entries.get(key)?.key.line ?? 0;
  }

  fail(key: Key, problem: string): never {
    fail((this.#entries.get(key) as Named).key, problem);
  }

  text(key: Key): string | undefined {
    const value = this.get(key);
    return value && textOf(value, `"${key}"`);
  }

  flag(key: Key, otherwise: boolean): boolean {
    const value = this.get(key);
    if (!value) return otherwise;
    if (!("text" in value) || !/^(true|yes|on|1|false|no|off|0)$/i.test(value.text)) {
      this.fail(key, `"${key}" must be true or false.`);
    }
    return /^(true|yes|on|1)$/i.test(value.text);
  }

  number(key: Key, unit: string, { zero = false } = {}): number | undefined {
    const value = this.get(key);
    if (!value) return undefined;
    const text = "text" in value && (value.type === "str" ? value.text : value.literal);
    const number = text ? Number(text) : Number.NaN;
    if (Number.isFinite(number) && (number > 0 || (zero && number === 0))) return number;
    this.fail(key, `"${key}" must be ${unit}, ${zero ? "0 or more" : "above 0"}.`);
  }

  /** A list, or one value in the place of a list of one. */
  list(key: Key): Item[] {
    const value = this.get(key);
    if (!value) return [];
    return value.type === "list" ? value.items : [value];
  }

  /** Refuses `key` without `other`, where it would check nothing. */
  needs(key: Key, other: Key): void {
    if (this.get(key) && !this.get(other)) this.fail(key, `"${key}" needs "${other}" beside it.`);
  }

  excludes(key: Key, other: Key): void {
    if (!this.get(key) || !this.get(other)) return;
    this.fail(key, `"${key}" and "${other}" cannot be used together. Keep one of them.`);
  }
}

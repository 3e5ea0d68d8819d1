import { nameOf } from "../names/identifier.js";
import type { SyntaxNode } from "../tree/types.js";
import { stringValue } from "../values/string-value.js";

/** The way to a part of an object: `a.b["c"][i]` is `a` with the keys `b`, `[c` and `[`. */
export type Keys = readonly string[];

/** The whole object. */
export const whole: Keys = [];
export const ANY_ITEM = "[";
/** A key of a dict, which a loop over it gives and no look-up by a known key does. */
export const KEY = "[\0";
/** What a loop gives: any item of a sequence, but only the keys of a dict. */
export const EACH = "[\x01";
/** What ends a way that has been cut short, and stands for any item or attribute. */
export const REST = "[\x02";
const MOST_KEYS = 3;

export const isItem = (key: string | undefined): boolean => key?.[0] === "[";
export const itemAt = (index: number | string): string => `[${index}`;

export function joinKeys(outer: Keys, inner: Keys): Keys {
  if (outer.length === 0) return inner;
  const keys = [...outer, ...inner];
  return keys.length > MOST_KEYS ? [...keys.slice(0, MOST_KEYS), REST] : keys;
}

const MOST_WAYS = 16;

/** The deep parts that each node has been asked for. A walk of a tree would ask for every way through it. */
export class Ways {
  readonly #asked = new Map<SyntaxNode, Set<string>>();

  /** After many ways, a new one keeps only its first key, and after as many more, none. */
  admit(node: SyntaxNode, keys: Keys): Keys {
    if (keys.length < 2) return keys;
    const ways = this.#asked.get(node) ?? new Set();
    this.#asked.set(node, ways);
    const fits = (way: Keys, most: number): boolean => {
      if (ways.size < most) ways.add(way.join("\0"));
      return ways.has(way.join("\0"));
    };
    if (fits(keys, MOST_WAYS)) return keys;
    const first = [...keys.slice(0, 1), REST];
    return fits(first, 2 * MOST_WAYS) ? first : [REST];
  }
}

/** The key that an index or a dict's key stands for. */
export function itemKey(index: SyntaxNode | undefined): string {
  return itemAt((index?.kind === "integer" ? index.text : index && stringValue(index)) ?? "");
}

/** The key that an attribute or a subscript reads. */
export function keyOf(access: SyntaxNode): string {
  const name = access.field("attribute");
  return name ? nameOf(name) : itemKey(access.field("subscript"));
}

export function mayBeSame(a: string, b: string): boolean {
  return a === b || covers(a, b) || covers(b, a);
}

function covers(wide: string, key: string): boolean {
  if (wide === EACH) return key === KEY || /^\[\d/.test(key);
  return wide === REST || (wide === ANY_ITEM && isItem(key));
}

import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  LineCounter,
  type ParsedNode,
  parseDocument,
} from "yaml";
import { plainType, readScalar, type Scalar } from "./scalars.js";
import { SpecError } from "./spec-error.js";

/** A YAML node, with aliases and merge keys resolved. */
export type Item = Place &
  (Scalar | { type: "list" | "tuple" | "set"; items: Item[] } | { type: "map"; entries: Entry[] });
export type Entry = [key: Item, value: Item];

interface Place {
  file: string;
  line: number;
  anchored?: boolean;
}

export const maxSpecBytes: number = 10 * 2 ** 20;
const maxExpandedSize = 5 * maxSpecBytes;
// Python's parser takes 200 levels of brackets.
const maxDepth = 100;
const scalarTags = ["null", "bool", "int", "float", "str", "timestamp", "binary"] as const;

// What comes along when a spec is copied from a page or a chat.
const strayText: [RegExp, string][] = [
  [/^```/, "Remove the ``` lines around it"],
  [/\u00a0/, "The line has a no-break space. Type a plain one"],
];

export function fail({ file, line }: Place, problem: string): never {
  throw new SpecError(file, line, problem);
}

/** Undefined for a file with no content. */
export function readYaml(text: string, file: string): Item | undefined {
  const lines = new LineCounter();
  const at = (offset: number): Place => ({ file, line: lines.linePos(offset).line || 1 });
  if (text.length > maxSpecBytes) fail(at(0), "The spec is larger than 10 MiB. Split it.");
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const document = readDocument(source, lines, file);
  for (const { code, pos, message } of document.errors) {
    if (code === "MULTIPLE_DOCS") fail(at(pos[0]), "A spec is one YAML document. Remove the ---.");
    if (code === "RESOURCE_EXHAUSTION") fail(at(pos[0]), tooDeep);
    const place = at(pos[0]);
    const line = source.split("\n")[place.line - 1] ?? "";
    const cause = strayText.find(([pattern]) => pattern.test(line))?.[1];
    fail(place, `This is not valid YAML. ${cause ?? message}.`);
  }
  const anchors = new Map<string, { item: Item; size: number; depth: number }>();
  let [size, deepest] = [0, 0];

  function read(node: ParsedNode | null, depth: number, parent: Place): Item {
    if (!node) return { ...parent, type: "null", text: "", literal: "None" };
    const place = at(node.range[0]);
    if (depth > maxDepth) fail(place, tooDeep);
    if (isAlias(node)) {
      const named = anchors.get(node.source);
      if (!named) fail(place, `*${node.source} has no complete &${node.source} above it.`);
      size += named.size;
      deepest = Math.max(deepest, depth + named.depth);
      if (deepest > maxDepth) fail(place, tooDeep);
      if (size > maxExpandedSize) fail(place, "The aliases expand to more than 50 MiB. Use fewer.");
      return named.item;
    }
    const [sizeBefore, deepestBefore] = [size, deepest];
    deepest = depth;
    size += isScalar(node) ? node.source.length + 8 : 8;
    const tag = node.tag?.replace(/^(tag:yaml.org,2002:(python\/)?|!)/, "");
    const child = (inner: ParsedNode | null) => read(inner, depth + 1, place);
    let item: Item;
    if (isScalar(node)) item = scalar(place, node.source, tag, node.type === "PLAIN");
    else if (!isMap(node)) item = sequence(place, node.items.map(child), tag);
    else {
      const entries = node.items.map(({ key, value }): Entry => [child(key), child(value)]);
      item = mapping(place, entries, tag);
    }
    if (node.anchor) {
      item.anchored = true;
      anchors.set(node.anchor, { item, size: size - sizeBefore, depth: deepest - depth });
    }
    deepest = Math.max(deepest, deepestBefore);
    return item;
  }

  return document.contents ? read(document.contents, 0, at(0)) : undefined;
}

const tooDeep = `This is nested more than ${maxDepth} deep. Flatten it.`;

function readDocument(source: string, lines: LineCounter, file: string): Document.Parsed {
  try {
    return parseDocument(source, {
      schema: "failsafe",
      resolveKnownTags: false,
      lineCounter: lines,
      prettyErrors: false,
      uniqueKeys: false,
    });
  } catch (error) {
    // Thousands of blocks that end at once overflow the parser's stack, on the line after them.
    if (!(error instanceof RangeError)) throw error;
    fail({ file, line: Math.max(lines.lineStarts.length - 1, 1) }, tooDeep);
  }
}

function scalar(place: Place, text: string, tag: string | undefined, plain: boolean): Item {
  const implied = plain ? plainType(text) : "str";
  const type = tag ? (scalarTags.find((name) => name === tag) ?? badTag(place, tag)) : implied;
  const value = readScalar(type, text);
  if (!value) fail(place, `${text} is not a valid ${type}. Correct it, or quote it as text.`);
  // Spreading is slow in code that runs once, and this runs for every scalar.
  return { file: place.file, line: place.line, type, text, literal: value.literal };
}

function sequence(place: Place, items: Item[], tag = "seq"): Item {
  if (tag === "seq") return { ...place, type: "list", items };
  if (tag === "tuple") return { ...place, type: "tuple", items };
  if (tag !== "omap" && tag !== "pairs") badTag(place, tag);
  const pairs = items.map((item): Item => {
    const [pair, more] = item.type === "map" ? item.entries : [];
    if (!pair || more) fail(item, `Each item of !!${tag} is one key with its value.`);
    return { ...place, type: "tuple", items: pair };
  });
  return { ...place, type: "list", items: pairs };
}

function mapping(place: Place, written: Entry[], tag = "map"): Item {
  const [merged, own] = [new Map<string, Entry>(), new Map<string, Entry>()];
  for (const [key, value] of written) {
    if (!hashable(key)) fail(key, "A list or a map cannot be a key. Quote it, or tag it !tuple.");
    const name = toLiteral(key);
    if (name === '"<<"') {
      for (const source of value.type === "list" ? value.items.toReversed() : [value]) {
        if (source.type !== "map") fail(key, "<< merges a map, or a list of maps.");
        for (const entry of source.entries) merged.set(toLiteral(entry[0]), entry);
      }
      continue;
    }
    const first = own.get(name)?.[0];
    if (first) fail(key, `${name} is already a key, at line ${first.line}. Keep one of them.`);
    own.set(name, [key, value]);
  }
  const entries = [...(merged.size ? new Map([...merged, ...own]) : own).values()];
  if (tag === "set") return { ...place, type: "set", items: entries.map(([key]) => key) };
  return tag === "map"
    ? { file: place.file, line: place.line, type: tag, entries }
    : badTag(place, tag);
}

function hashable(item: Item): boolean {
  return item.type === "tuple" ? item.items.every(hashable) : "literal" in item;
}

function badTag(place: Place, tag: string): never {
  fail(place, `The tag "${tag}" cannot be used here. Build such a value with a serializer.`);
}

/** The value as Python source. */
export function toLiteral(item: Item): string {
  if ("literal" in item) return item.literal;
  if (item.type === "map") {
    return `{${item.entries.map((entry) => entry.map(toLiteral).join(": ")).join(", ")}}`;
  }
  const inner = item.items.map(toLiteral).join(", ");
  if (item.type === "list") return `[${inner}]`;
  if (item.type === "set") return inner ? `{${inner}}` : "set()";
  return `(${inner}${item.items.length === 1 ? "," : ""})`;
}

import type { Arguments } from "./arguments.js";
import type { Trace } from "./trace.js";
import {
  addColumns,
  copyOf,
  fixedNamesOf,
  isFrame,
  type Layout,
  labelsOf,
  layoutOf,
  namesOf,
  newTable,
  type Table,
  type Value,
} from "./values.js";

/** The names that pandas gives to levels and Series that have none. */
const unnamed = ["index", ...Array.from({ length: 10 }, (_, level) => `level_${level}`)];

const frameOf = (layout: Layout): Table => ({ kind: "frame", layouts: [layout] });

export function renamed(frame: Table, args: Arguments): Table {
  const axis = args.axis();
  if (axis === "rows" && !args.named.has("columns")) return copyOf(frame);
  const mapping = args.value("columns") ?? (axis && args.value("mapper", 0));
  const { columns, index } = layoutOf(frame);
  const entries = typeof mapping === "object" && mapping.kind === "dict" && mapping.entries;
  const pairs = (entries || []).map((entry) => entry.map((side) => fixedNamesOf(side)?.[0]));
  if (!entries || !columns || pairs.some(([, to]) => to === undefined)) {
    return frameOf({ columns: undefined, index });
  }
  const next = new Map(columns);
  for (const [from] of pairs) if (from !== undefined) next.delete(from);
  for (const [from, to] of pairs) {
    // A label such as 0 or "0" may be a number, which is not followed.
    const isThere = from === undefined || columns.has(from);
    next.set(to as string, isThere || (next.get(to as string) ?? false));
    if (from !== undefined && columns.has(from) && /^[\d.-]+$/.test(from)) next.set(from, false);
  }
  return frameOf({ columns: next, index });
}

export function withIndexSet(frame: Table, args: Arguments): Table {
  const keys = fixedNamesOf(args.value("keys", 0));
  const { columns, index } = layoutOf(frame);
  const isPlain = args.positional.length < 2;
  if (isPlain && args.flag("drop", true)) for (const key of keys ?? []) columns?.delete(key);
  const kept = isPlain && args.flag("append", false) === false ? [] : index;
  return frameOf({ columns, index: keys && kept && [...kept, ...keys] });
}

export function withIndexReset(table: Table, args: Arguments): Table {
  const { columns, index } = layoutOf(table);
  const isPartial = args.text("level", 0) !== undefined;
  const result = frameOf({ columns, index: isPartial ? index : [] });
  if (args.flag("drop", false)) return result;
  addColumns(result, args.named.has("names") ? undefined : index);
  addColumns(result, unnamed, false);
  return result;
}

export function merged(left: Value, right: Value, args: Arguments, trace: Trace): Table {
  for (const [side, parameter] of [
    [left, "left_on"],
    [right, "right_on"],
  ] as const) {
    const keys = args.value(parameter) ?? args.value("on");
    if (isFrame(side)) trace.require(side, keys, args.call, { orIndex: true });
  }
  if (!isFrame(left) || !isFrame(right) || args.positional.length > 3) return newTable("frame");
  const { columns, index } = layoutOf({ layouts: [...left.layouts, ...right.layouts] });
  const result = frameOf({ columns, index });
  const suffixes = args.named.has("suffixes") ? namesOf(args.value("suffixes")) : ["_x", "_y"];
  const theirs = layoutOf(right).columns;
  const keys = namesOf(args.value("on")) ?? [];
  const both = [...(layoutOf(left).columns?.keys() ?? [])].filter((name) => theirs?.has(name));
  const clashing = both.filter((name) => !keys.includes(name));
  addColumns(
    result,
    suffixes?.flatMap((suffix) => clashing.map((name) => name + suffix)),
  );
  addColumns(result, index && [...index, "key_0", "key_1", "key_2", "_merge"], false);
  if (args.flag("indicator", false) === undefined) {
    addColumns(result, namesOf(args.value("indicator")));
  }
  return result;
}

export function queryTokens(query: string): RegExpExecArray[] {
  const token =
    /"[^"]*"|'[^']*'|`([^`]*)`|[@.]\s*[\p{L}\p{N}_]+|([\p{L}\p{N}_]+)(?=(\s*(?:[("']|=(?!=)))?)/gu;
  return [...query.matchAll(token)];
}
const queryWords =
  /^(and|or|not|in|is|if|else|True|False|None|index|columns|[ic]level_\d+|[Ii]nf|Timestamp|datetime|list|tuple|\d.*|_.*)$/;

/** The columns that the text of a `query` names. */
export function queryLabels(expression: Value): Value {
  const [label, ...more] = (expression?.kind === "text" && labelsOf(expression)) || [];
  if (!label || more.length > 0 || /[\\#]/.test(label.name)) {
    return undefined;
  }
  const items = queryTokens(label.name).flatMap(([, quoted, word, called]): Value[] => {
    const name = quoted ?? (called || queryWords.test(word ?? "_") ? undefined : word);
    return name === undefined ? [] : [{ kind: "text", labels: [{ name, node: label.node }] }];
  });
  return { kind: "list", items };
}

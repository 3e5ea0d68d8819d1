import { Fields } from "./fields.js";
import type { Check, SpecCase } from "./spec.js";
import { fail, type Item, toLiteral } from "./yaml-tree.js";

const caseKeys = [
  "id",
  "input",
  "inputs",
  "expected",
  "contains",
  "assertion",
  "pattern",
  "case_sensitive",
  "type",
  "strict_type",
  "duration",
  "raises",
  "match",
] as const;
type CaseFields = Fields<(typeof caseKeys)[number]>;

/** Reads one item of a `dataset`. */
export function readCase(item: Item): SpecCase {
  const first = item.type === "map" ? item.entries.map(([key]) => toLiteral(key)) : [];
  if (caseKeys.some((key) => key !== "id" && first.includes(`"${key}"`))) {
    fail(item, 'A case\'s keys go below "- case:", indented further than the word "case".');
  }
  const outer = new Fields(item, "An item of a dataset", ["case", "id"]);
  const body = outer.get("case") ?? fail(item, 'This case is empty. Write "- case: {input: ...}".');
  const fields = new Fields(body, "A case", caseKeys);
  for (const key of ["assertion", "pattern", "type", "raises", "contains"] as const) {
    const value = fields.raw(key);
    // An explicit null turns a check off. Nothing at all is a slip, or a value cut off by a "#".
    if (value?.type === "null" && !value.text)
      fields.fail(key, `"${key}" has no value. Give it one.`);
  }
  const { form, input } = readInput(fields);
  const expected = fields.raw("expected");
  const raises = readRaises(fields);
  return {
    id: fields.text("id") ?? outer.text("id") ?? defaultId(form, input),
    line: item.line,
    form,
    input,
    ...(expected && { expected: toLiteral(expected) }),
    ...(raises && { raises }),
    checks: readChecks(fields),
  };
}

/** The keys that the format allows, and that can check nothing in this case. */
export function idleKeys({ raises, checks }: SpecCase): string[] {
  const needOutput = checks.filter(({ kind }) => kind !== "duration" && kind !== "expected");
  const idle = raises && !raises.optional ? needOutput : [];
  return [
    ...idle.map(({ name }) => `"${name}" is not checked, as the call must raise. Use "match".`),
    ...(raises?.type === "any" && raises.match
      ? ['"match" is not checked with "raises: any". Name the exception\'s class.']
      : []),
  ];
}

function defaultId(form: SpecCase["form"], input: string): string {
  const shown = input.length > 60 ? `${input.slice(0, 59)}…` : input;
  return `${form === "one" ? "input" : "inputs"}: ${shown}`;
}

function readInput(fields: CaseFields): Pick<SpecCase, "form" | "input"> {
  fields.excludes("inputs", "input");
  const [one, many] = [fields.get("input"), fields.get("inputs")];
  if (!many) return { form: "one", input: one ? toLiteral(one) : "None" };
  if (many.type !== "list" && many.type !== "map") {
    fields.fail("inputs", '"inputs" is a list or a map of arguments. For one, write "input".');
  }
  return { form: many.type, input: toLiteral(many) };
}

function readRaises(fields: CaseFields): SpecCase["raises"] {
  fields.needs("match", "raises");
  const written = fields.text("raises")?.trim();
  if (written === undefined) return undefined;
  const [, type, optional] = /^(?:\p{IDC}+\.)*(\p{IDC}+)(\?)?$/u.exec(written) ?? [];
  if (!type || fields.get("raises")?.type !== "str") {
    fields.fail("raises", '"raises" names one exception class, such as ValueError, or is "any".');
  }
  if (!optional && fields.get("expected")) {
    fields.fail("raises", `A call that raises has no "expected". Remove one, or write ${type}?.`);
  }
  const match = fields.text("match");
  return { type, optional: Boolean(optional), ...(match && { match }) };
}

function readChecks(fields: CaseFields): Check[] {
  const checks: Check[] = [];
  const place = (name: (typeof caseKeys)[number]) => ({ name, line: fields.line(name) });
  const [type, pattern] = [fields.text("type"), fields.text("pattern")];
  const [contains, assertion] = [fields.get("contains"), fields.text("assertion")];
  const milliseconds = fields.number("duration", "a number of milliseconds");
  const [strict, caseSensitive] = [
    fields.flag("strict_type", false),
    fields.flag("case_sensitive", true),
  ];
  if (fields.raw("expected")) checks.push({ ...place("expected"), kind: "expected" });
  if (contains) checks.push({ ...place("contains"), kind: "contains", value: toLiteral(contains) });
  if (type !== undefined) checks.push({ ...place("type"), kind: "type", type, strict });
  if (assertion !== undefined) checks.push({ ...place("assertion"), kind: "assertion", assertion });
  if (pattern !== undefined) {
    checks.push({ ...place("pattern"), kind: "pattern", pattern, caseSensitive });
  }
  if (milliseconds) {
    checks.push({ ...place("duration"), kind: "duration", seconds: milliseconds / 1000 });
  }
  return checks;
}

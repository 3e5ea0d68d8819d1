import { Fields, type Named, namedEntries, textOf } from "./fields.js";
import { suggest } from "./nearest.js";
import type { Check } from "./spec.js";
import { fail } from "./yaml-tree.js";

/** The keys of each kind of evaluator. The first tells the kind. */
const kinds = {
  type: ["type", "strict"],
  assertion: ["assertion"],
  duration: ["duration"],
  pattern: ["pattern", "case_sensitive"],
  rubric: ["rubric", "include", "config"],
  contains_input: ["contains_input", "case_sensitive", "as_strings"],
} as const;
type Kind = keyof typeof kinds;
const kindNames = Object.keys(kinds) as Kind[];
const allKeys = [...new Set(Object.values(kinds).flat())];
const configKeys = ["model", "temperature", "max_tokens", "top_p", "seed", "timeout"] as const;

/** Reads one entry of `evals`. */
export function readEvaluator(entry: Named): Check {
  const { name, key, value } = entry;
  const kind = kindOf(entry);
  const fields = new Fields(value, `The evaluator "${name}"`, kinds[kind]);
  const place = { name, line: fields.line(kind) || key.line };
  const caseSensitive = fields.flag("case_sensitive", true);
  if (kind === "contains_input") {
    // vowel's documentation also puts the options below `contains_input`.
    const inner = fields.get(kind);
    const options = inner?.type === "map" ? new Fields(inner, `"${kind}"`, kinds[kind]) : fields;
    return {
      ...place,
      kind: "contains-input",
      wanted: options.flag(kind, true),
      caseSensitive: options.flag("case_sensitive", caseSensitive),
      asStrings: options.flag("as_strings", fields.flag("as_strings", false)),
    };
  }
  const text = fields.text(kind) ?? fields.fail(kind, `"${kind}" has no value. Give it one.`);
  switch (kind) {
    case "type":
      return { ...place, kind, type: text, strict: fields.flag("strict", false) };
    case "assertion":
      return { ...place, kind, assertion: text };
    case "pattern":
      return { ...place, kind, pattern: text, caseSensitive };
    case "duration":
      return { ...place, kind, seconds: fields.number(kind, "a number of seconds") ?? 0 };
    case "rubric":
      return { ...place, kind: "judge", rubric: text, ...readJudge(fields) };
  }
}

function kindOf({ name, key, value }: Named): Kind {
  const what = `The evaluator "${name}"`;
  const fields = new Fields(value, what, allKeys);
  const [kind, second] = kindNames.filter((candidate) => fields.raw(candidate));
  if (second) fields.fail(second, `${what} has both "${kind}" and "${second}". Make it two.`);
  if (kind) return kind;
  const bare = namedEntries(value, what).length === 0 && /^contains_?input$/i.test(name);
  if (bare || fields.raw("as_strings") || fields.raw("case_sensitive")) return "contains_input";
  fail(key, `${what} checks nothing. Give it one of: ${kindNames.join(", ")}.`);
}

function readJudge(fields: Fields<(typeof allKeys)[number]>) {
  const parts = ["input", "expected_output"] as const;
  const include = fields.list("include").map((item) => {
    const text = textOf(item, 'An item of "include"');
    const part = parts.find((name) => name === text);
    return part ?? fail(item, `A judge cannot be shown "${text}". ${suggest(text, parts)}`);
  });
  const written = fields.get("config");
  if (!written) return { include, settings: {} };
  // An address, a header or a key here would let a spec send the user's key elsewhere.
  const config = new Fields(written, "A judge's config", configKeys);
  const maxTokens = config.number("max_tokens", "a number of tokens");
  const seconds = config.number("timeout", "a number of seconds");
  return {
    include,
    model: config.text("model"),
    settings: {
      temperature: config.number("temperature", "a number", { zero: true }),
      maxOutputTokens: maxTokens && Math.ceil(maxTokens),
      topP: config.number("top_p", "a number", { zero: true }),
      seed: config.number("seed", "a number", { zero: true }),
      requestTimeoutMs: seconds && Math.ceil(seconds * 1000),
    },
  };
}

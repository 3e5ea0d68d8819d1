import { type Analyzer, fieldNames } from "@pyvet/analyzer";
import type { Matcher, Relation } from "../matcher/types.js";
import { compileLinear } from "../regex/linear-regex.js";
import { optionReference, regexWithOptions } from "../rule/option-references.js";
import { checkOption, defaultsOf, type OptionSpecs } from "../rule/option-specs.js";
import type { Locate, ValuePath } from "../yaml/check-shape.js";
import { ConfigError, type ConfigLocation, unknownName } from "../yaml/config-error.js";
import { compileKind } from "./compile-kind.js";
import { compilePattern } from "./compile-pattern.js";
import type { MatcherSource } from "./schema.js";

/** What a rule's matchers may refer to. */
export interface RuleScope {
  readonly analyzer: Analyzer;
  readonly locate: Locate;
  readonly options: OptionSpecs;
  readonly utils: readonly string[];
}

type Where = () => ConfigLocation;

/** Checks and compiles a matcher. Keys run in ast-grep's order, which decides what is captured. */
export function compileMatcher(source: MatcherSource, path: ValuePath, scope: RuleScope): Matcher {
  const at = (key: string) => () => scope.locate([...path, key]);
  const inner = (child: MatcherSource, ...steps: ValuePath): Matcher =>
    compileMatcher(child, [...path, ...steps], scope);
  const parts: Matcher[] = [];
  const { pattern, kind, nthChild, resolves, option, not, matches } = source;
  if (option) parts.push(compileOption(option, scope.options, at("option")));
  if (pattern !== undefined) parts.push(compilePattern(pattern, scope.analyzer, at("pattern")));
  if (kind !== undefined) parts.push(compileKind(kind, at("kind")));
  for (const type of ["regex", "textBefore"] as const) {
    const text = source[type];
    if (text !== undefined) parts.push({ type, source: checkRegex(text, scope.options, at(type)) });
  }
  if (resolves !== undefined) {
    const named = compileResolves(resolves, scope.options, at("resolves"));
    parts.push(source.argument ? orCallOf(named) : named);
  }
  if (nthChild !== undefined) {
    const full = typeof nthChild === "object" ? nthChild : { position: nthChild };
    parts.push({
      type: "nthChild",
      ...parsePosition(String(full.position), at("nthChild")),
      reverse: full.reverse ?? false,
      of: full.ofRule && inner(full.ofRule, "nthChild", "ofRule"),
    });
  }
  for (const type of ["all", "any"] as const) {
    const of = source[type]?.map((child, index) => inner(child, type, index));
    if (of?.length === 0) throw new ConfigError(`${type} is empty. List a matcher.`, at(type)());
    if (of) parts.push({ type, of });
  }
  if (not) parts.push({ type: "not", of: inner(not, "not") });
  if (matches !== undefined) {
    const util = scope.utils.indexOf(matches);
    if (util < 0) throw unknownName("util", matches, scope.utils, at("matches")());
    parts.push({ type: "matches", util });
  }
  for (const type of ["inside", "has", "precedes", "follows"] as const) {
    const relation = source[type];
    if (relation) parts.push(compileRelation(type, relation, [...path, type], scope));
  }
  if (source.argument) parts.push(compileArgument(source.argument, [...path, "argument"], scope));
  for (const type of ["value", "madeFrom"] as const) {
    const part = source[type];
    if (part) parts.push({ type, of: inner(part, type) });
  }
  if (source.published !== undefined) parts.push({ type: "published", expected: source.published });
  if (source.called !== undefined) parts.push({ type: "called", expected: source.called });
  if (source.defined !== undefined) parts.push({ type: "defined", expected: source.defined });
  if (parts.length > 0)
    return parts.length === 1 ? (parts[0] as Matcher) : { type: "all", of: parts };
  throw new ConfigError("This matcher is empty. Give it a pattern or a kind.", scope.locate(path));
}

/** Only a call has arguments, so a name that stands beside `argument` may be that of its function. */
function orCallOf(named: Matcher): Matcher {
  const call: Relation = { type: "has", field: "function", of: named, stopBy: "neighbor" };
  return { type: "any", of: [named, call] };
}

function compileArgument(
  { keyword = [], position, ...value }: NonNullable<MatcherSource["argument"]>,
  path: ValuePath,
  scope: RuleScope,
): Matcher {
  const keywords = [keyword].flat();
  if (keywords.length === 0 && position === undefined) {
    throw new ConfigError(
      "Say which argument: give a keyword, a position or both.",
      scope.locate(path),
    );
  }
  const of = compileMatcher(Object.keys(value).length > 0 ? value : { pattern: "$_" }, path, scope);
  return { type: "argument", keywords, position, of };
}

function compileRelation(
  type: Relation["type"],
  source: MatcherSource,
  path: ValuePath,
  scope: RuleScope,
): Relation {
  const { field, stopBy = "neighbor" } = source;
  const where = (): ConfigLocation => scope.locate([...path, "field"]);
  if (field !== undefined && (type === "follows" || type === "precedes")) {
    throw new ConfigError(`${type} takes no field. Only inside and has do.`, where());
  }
  if (field !== undefined && !fieldNames.includes(field)) {
    throw unknownName("field", field, fieldNames, where());
  }
  return {
    type,
    field,
    of: compileMatcher(source, path, scope),
    stopBy:
      typeof stopBy === "string" ? stopBy : compileMatcher(stopBy, [...path, "stopBy"], scope),
  };
}

/** Throws for a `$options.NAME` that names no option. */
export function checkOptionReferences(text: string, options: OptionSpecs, where: Where): void {
  for (const [, name = ""] of text.matchAll(optionReference)) {
    checkOption(options, name, options[name]?.default, where);
  }
}

function compileOption(
  values: NonNullable<MatcherSource["option"]>,
  options: OptionSpecs,
  where: Where,
): Matcher {
  for (const [name, value] of Object.entries(values)) {
    const isList = Array.isArray(options[name]?.default);
    for (const item of [value].flat()) checkOption(options, name, isList ? [item] : item, where);
  }
  return { type: "option", values };
}

function checkRegex(source: string, options: OptionSpecs, where: Where): string {
  checkOptionReferences(source, options, where);
  try {
    compileLinear(regexWithOptions(source, defaultsOf(options)));
  } catch (error) {
    const cause = (error as Error).message.replace("error parsing regexp: ", "");
    const advice = "The syntax is Rust's, which has no look-around or back-reference.";
    throw new ConfigError(`Invalid regex: ${cause}. ${advice}`, where());
  }
  return source;
}

function compileResolves(source: string | string[], options: OptionSpecs, where: Where): Matcher {
  const names = [source].flat();
  for (const name of names) {
    checkOptionReferences(name, options, where);
    if (
      !/^[\p{ID_Continue}.*](?:[\p{ID_Continue}.*]|\(\))*$/u.test(
        name.replace(new RegExp(optionReference.source), "x"),
      )
    ) {
      const reason = `"${name}" is no qualified name. Write one such as os.system, subprocess.* or requests.Session().get.`;
      throw new ConfigError(reason, where());
    }
  }
  return { type: "resolves", names };
}

function parsePosition(position: string, where: Where): { step: number; offset: number } {
  const text = position.replace(/\s/g, "");
  if (/^[+-]?\d+$/.test(text)) return { step: 0, offset: Number(text) };
  const [whole, sign, step, offset] = /^([+-]?)(\d*)n([+-]\d+)?$/i.exec(text) ?? [];
  if (whole) return { step: Number(`${sign}${step || 1}`), offset: Number(offset ?? 0) };
  throw new ConfigError(`"${position}" is no position. Write a number, or 2n+1.`, where());
}

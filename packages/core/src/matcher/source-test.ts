import { hintOf } from "../regex/native-regex.js";
import { regexWithOptions } from "../rule/option-references.js";
import type { Options } from "../rule/types.js";
import type { Matcher, Query } from "./types.js";

/** Whether a source may hold a match, by the regexes that a match's own text must pass. */
export function sourceTest({ rule }: Query, options: Options): (source: string) => boolean {
  const hints = regexesOf(rule).flatMap((regex) => hintOf(regexWithOptions(regex, options)) ?? []);
  return (source) => hints.every((hint) => hint.test(source));
}

function regexesOf(matcher: Matcher): string[] {
  if (matcher.type === "all") return matcher.of.flatMap(regexesOf);
  return matcher.type === "regex" ? [matcher.source] : [];
}

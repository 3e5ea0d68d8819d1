import { hintOf } from "../regex/native-regex.js";
import { regexWithOptions } from "../rule/option-references.js";
import type { Options } from "../rule/types.js";
import type { Matcher, Query } from "./types.js";

/** A shorter source is matched in less time than the hints take to make. */
const SHORTEST = 2000;

/** Whether a source may hold a match, by the regexes that a match's own text must pass. */
export function sourceTest({ rule }: Query, options: Options): (source: string) => boolean {
  let hints: RegExp[] | undefined;
  return (source) => {
    if (source.length < SHORTEST) return true;
    hints ??= regexesOf(rule).flatMap((regex) => hintOf(regexWithOptions(regex, options)) ?? []);
    return hints.every((hint) => hint.test(source));
  };
}

function regexesOf(matcher: Matcher): string[] {
  if (matcher.type === "all") return matcher.of.flatMap(regexesOf);
  return matcher.type === "regex" ? [matcher.source] : [];
}

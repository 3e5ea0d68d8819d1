import type { SourceOptions } from "../options.js";
import { unusedDefinition } from "../packs.js";
import { diagnose, parse } from "../source.js";

/** Names in source order. One that is unused in two scopes is there twice. */
export interface UnusedCode {
  unusedFunctions: string[];
  unusedClasses: string[];
  unusedVariables: string[];
  totalUnused: number;
}

/** The functions, classes and variables that nothing in this source uses. */
export function findUnusedCode(code: string, options?: SourceOptions): UnusedCode {
  const rules = [unusedDefinition, "anti-patterns/unused-variable"];
  const found = diagnose(parse(code, options), rules, options);
  const named = (kind: string): string[] =>
    found
      .filter(({ data }) => (data?.kind ?? "variable") === kind)
      .map(({ data }) => String(data?.name));
  return {
    unusedFunctions: named("function"),
    unusedClasses: named("class"),
    unusedVariables: named("variable"),
    totalUnused: found.length,
  };
}

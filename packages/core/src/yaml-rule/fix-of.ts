import type { SyntaxNode } from "@pyvet/analyzer";
import type { MatchState } from "../matcher/match-state.js";
import type { YamlRule } from "../rule/loaded-rule.js";
import type { PlacedReport } from "../rule/run-code-rule.js";
import type { Options } from "../rule/types.js";
import type { Parse } from "./brackets.js";
import { importEdits } from "./needed-imports.js";
import { fillFix } from "./template.js";

/** The edits that fix one match, or why the rule's fix cannot be made there. */
export function fixOf(
  { fix, imports = [], query }: YamlRule,
  match: SyntaxNode,
  state: MatchState,
  options: Options,
  parse: Parse,
): Pick<PlacedReport, "fix" | "whyNoFix"> {
  if (fix === undefined) return {};
  // A bare `resolves` matches a name's import too, which a fix for its uses must not replace.
  const isImport = /import_(from_)?statement$/.test(match.kind);
  if (isImport && !("kinds" in query && query.kinds) && !/^(lazy|import|from)\s|^$/.test(fix))
    return { whyNoFix: "The match is an import, and the fix is for the uses of its name." };
  const added = importEdits(imports, match, state);
  if (typeof added === "string") return { whyNoFix: added };
  return { fix: [...added, fillFix(fix, match, state, options, parse)] };
}

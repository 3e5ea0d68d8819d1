import type { PythonModule, SyntaxNode } from "@pyvet/analyzer";
import { ruleFilter } from "../pack/settings.js";
import type { Finding } from "./finding.js";

const directive = /#\s*pyvet:\s*ignore(-file)?(?:\s*\[([^\]#]*)\]|(?=\s*(?:#|$)))/g;
const WHOLE_FILE = 0;

/** Leaves out the findings that a `# pyvet: ignore` comment covers. */
export function withoutSuppressed(findings: Finding[], module: PythonModule): Finding[] {
  if (findings.length === 0 || !module.source.includes("pyvet:")) return findings;
  const keysByLine = new Map<number, string[]>();
  for (const comment of module.comments) {
    for (const [, file, list] of comment.text.matchAll(directive)) {
      const line = file ? WHOLE_FILE : lineCovered(comment, module);
      const keys = list?.split(/[\s,]+/) ?? ["*"];
      keysByLine.set(line, [...(keysByLine.get(line) ?? []), ...keys]);
    }
  }
  const filters = new Map([...keysByLine].map(([line, keys]) => [line, ruleFilter(keys)]));
  return findings.filter((finding) => {
    const covers = (line: number): boolean => filters.get(line)?.(finding.rule) ?? false;
    if (covers(WHOLE_FILE) || covers(module.position(finding.start).line)) return false;
    return !(covers(module.position(finding.end).line) && isOneStatement(finding, module));
  });
}

/** A comment that stands alone covers the next line of code. */
function lineCovered(comment: SyntaxNode, module: PythonModule): number {
  let { line } = module.position(comment.start);
  if (module.source.slice(module.lineStart(line), comment.start).trim() !== "") return line;
  while (line < module.lineCount && /^\s*#/.test(module.lineText(line))) line++;
  return line;
}

/** A comment can end a call that spans lines, but one in a body says nothing of its header. */
function isOneStatement({ start, end }: Finding, module: PythonModule): boolean {
  const blockAt = (offset: number) => module.nodeAt(offset).closest("block");
  return start < end && blockAt(start) === blockAt(end - 1);
}

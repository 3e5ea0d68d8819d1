import type { PythonModule } from "@pyvet/analyzer";
import { ruleFilter } from "../pack/settings.js";
import type { Finding } from "./finding.js";

const directive = /#\s*pyvet:\s*ignore(-file)?(?:\s*\[([^\]#]*)\]|(?=\s*(?:#|$)))/g;
const WHOLE_FILE = 0;

/** Leaves out the findings that a `# pyvet: ignore` comment covers. */
export function withoutSuppressed(findings: Finding[], module: PythonModule): Finding[] {
  if (findings.length === 0 || !module.source.includes("pyvet:")) return findings;
  const keysByLine = new Map<number, string[]>();
  // A comment that stands alone covers the next line of code, so they are read from the last.
  let below = { line: 0, covers: 0 };
  for (const comment of module.comments.toReversed()) {
    const { line } = module.position(comment.start);
    const isAlone = module.source.slice(module.lineStart(line), comment.start).trim() === "";
    const next = below.line === line + 1 ? below.covers : line + 1;
    below = { line, covers: isAlone ? next : line };
    for (const [, file, list] of comment.text.matchAll(directive)) {
      const covered = file ? WHOLE_FILE : below.covers;
      const keys = keysByLine.get(covered) ?? [];
      for (const key of list?.split(/[\s,]+/) ?? ["*"]) keys.push(key);
      keysByLine.set(covered, keys);
    }
  }
  const filters = new Map(
    [...keysByLine].map(([line, keys]) => [line, ruleFilter([...new Set(keys)])]),
  );
  return findings.filter((finding) => {
    const covers = (line: number): boolean => filters.get(line)?.(finding.rule) ?? false;
    if (covers(WHOLE_FILE) || covers(module.position(finding.start).line)) return false;
    return !(covers(module.position(finding.end).line) && isOneStatement(finding, module));
  });
}

/** A comment can end a call that spans lines, but one in a body says nothing of its header. */
function isOneStatement({ start, end }: Finding, module: PythonModule): boolean {
  const blockAt = (offset: number) => module.nodeAt(offset).closest("block");
  return start < end && blockAt(start) === blockAt(end - 1);
}

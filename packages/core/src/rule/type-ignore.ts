import type { PythonModule } from "@pyvet/analyzer";

/** Whether a comment tells type checkers to accept the line that holds an offset. */
export function isTypeIgnored(module: PythonModule, offset: number): boolean {
  return /#\s*(type|pyright|ty):\s*ignore/.test(module.lineText(module.position(offset).line));
}

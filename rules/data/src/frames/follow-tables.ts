import type { CheckContext, PythonModule, RuleRun } from "@pyvet/core";
import { hasDynamicNames } from "../dynamic-names.js";
import { expressions } from "./expressions.js";
import { invoke } from "./functions.js";
import { statements } from "./statements.js";
import { type Findings, TooIntricate, Trace } from "./trace.js";

const handlers = { ...statements, ...expressions };
const traced = new WeakMap<
  PythonModule,
  { context: CheckContext; findings: Findings | undefined }
>();

function follow(module: PythonModule, context: CheckContext): Findings | undefined {
  const mayHaveTables =
    Object.values(context.variables ?? {}).some(({ kind }) => kind !== "value") ||
    Object.values(context.prebound ?? {}).includes("pandas") ||
    module.source.includes("pandas");
  if (!mayHaveTables || hasDynamicNames(module)) return undefined;
  const trace = new Trace(module, context, handlers);
  try {
    trace.evaluate(module.root);
    // The functions that no call led into may run at any time, on any columns.
    trace.variables.forgetContents();
    for (const node of module.nodesOfKind("function_definition")) {
      if (trace.followed.has(node)) continue;
      trace.variables.branch(() => invoke(node, { reach: "possible" }, trace));
    }
  } catch (error) {
    if (!(error instanceof TooIntricate)) throw error;
  }
  return trace.findings;
}

/** Follows the tables through the code, once for all the rules. Undefined if there are none. */
export function followTables({ module, context }: RuleRun): Findings | undefined {
  let entry = traced.get(module);
  if (entry?.context !== context) {
    entry = { context, findings: follow(module, context) };
    traced.set(module, entry);
  }
  return entry.findings;
}

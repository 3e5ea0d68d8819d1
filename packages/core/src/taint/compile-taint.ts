import type { ValuePath } from "../yaml/check-shape.js";
import { ConfigError } from "../yaml/config-error.js";
import { checkTemplates } from "../yaml-rule/check-templates.js";
import type { RuleScope } from "../yaml-rule/compile-matcher.js";
import type { QueryCompiler } from "../yaml-rule/compile-query.js";
import type { FlowSource } from "../yaml-rule/schema.js";
import type { Flow, TaintQuery } from "./types.js";

type Scope = Pick<RuleScope, "locate" | "options">;

/** Compiles `taint`. `captured` is what the rule's own message may use. */
export function compileTaint(
  taint: FlowSource | FlowSource[],
  compiler: QueryCompiler,
  scope: Scope,
): { query: TaintQuery; captured: string[] } {
  const compiled = Array.isArray(taint)
    ? taint.map((flow, index) => compileFlow(flow, ["taint", index], compiler, scope))
    : [compileFlow(taint, ["taint"], compiler, scope)];
  const { utils, constraints } = compiler;
  return {
    query: { utils, constraints, flows: compiled.map(({ flow }) => flow) },
    captured: [...new Set(compiled.flatMap(({ captured }) => captured))],
  };
}

function compileFlow(
  source: FlowSource,
  path: ValuePath,
  compiler: QueryCompiler,
  scope: Scope,
): { flow: Flow; captured: string[] } {
  const { unknown, maxSteps, doubtful, severity, message, note } = source;
  if (!source.sources?.length && !unknown) {
    throw new ConfigError(
      "There are no sources. List some, or set unknown: true.",
      scope.locate(path),
    );
  }
  const captured = ["$SOURCE"];
  const compileAll = (key: "sources" | "sanitizers" | "guards" | "sinks") =>
    (source[key] ?? []).map((matcher, index) => {
      const at = [...path, key, index];
      const { query, captured: names } = compiler.compile(matcher, at);
      if (key === "sinks" || key === "guards") compiler.checkNarrow(query, at);
      if (key === "sinks") captured.push(...names);
      if (key === "guards" && !names.includes("$CHECKED")) {
        throw new ConfigError("A guard must capture what it checks as $CHECKED.", scope.locate(at));
      }
      return { rule: query.rule, kinds: query.kinds, boundOnce: query.boundOnce };
    });
  const flow = {
    sources: compileAll("sources"),
    sanitizers: compileAll("sanitizers"),
    guards: compileAll("guards"),
    sinks: compileAll("sinks"),
    unknown,
    maxSteps,
    doubtful,
    severity,
    message: message?.trim(),
    note: note?.trim(),
  };
  checkTemplates({ message, note }, captured, scope.options, (key) => scope.locate([...path, key]));
  return { flow, captured };
}

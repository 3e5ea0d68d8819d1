import { nameOf, type SyntaxNode } from "@pyvet/core";
import type { Reach } from "../reach.js";
import type { Trace } from "./trace.js";
import { newTable, type Value } from "./values.js";

const DEEPEST_CALL = 8;

/** What a function of the code's own is called with. */
export interface Invocation {
  readonly positional?: readonly Value[];
  readonly named?: ReadonlyMap<string, { readonly value: Value }>;
  readonly reach: Reach;
}

function annotated(parameter: SyntaxNode, trace: Trace): Value {
  const type = parameter.field("type");
  const [name] = type && !parameter.field("value") ? trace.module.resolve(type) : [];
  if (name === "pandas.DataFrame") return newTable("frame");
  return name === "pandas.Series" ? newTable("series") : undefined;
}

/** Follows a call into a function or a lambda, and gives what it returns. */
export function invoke(node: SyntaxNode, invocation: Invocation, trace: Trace): Value {
  const { variables, calls } = trace;
  const positional = [...(invocation.positional ?? [])];
  const named = new Map(invocation.named);
  const releaseRest = (): void => {
    for (const value of positional.splice(0)) variables.release(value);
    for (const { value } of named.values()) variables.release(value);
  };
  if (calls.length >= DEEPEST_CALL || calls.some((call) => call.node === node)) {
    releaseRest();
    return variables.release({ kind: "function", node });
  }
  trace.followed.add(node);
  for (const parameter of node.field("parameters")?.namedChildren ?? []) {
    const name =
      parameter.kind === "identifier" ? parameter : parameter.descendants("identifier")[0];
    if (parameter.text.startsWith("*")) {
      for (const value of positional.splice(0)) variables.release(value);
      if (name) variables.write(name, undefined);
    } else if (name) {
      const value = positional.length > 0 ? positional.shift() : named.get(nameOf(name))?.value;
      if (value === named.get(nameOf(name))?.value) named.delete(nameOf(name));
      variables.write(name, value ?? (invocation.positional ? value : annotated(parameter, trace)));
    }
  }
  releaseRest();

  const body = node.field("body");
  const last = body?.namedChildren.at(-1);
  const returned: Value[] = [];
  calls.push({ node, reach: invocation.reach, returned });
  const run = (): Value => trace.evaluate(body);
  const mayLeaveEarly = node.descendants("return_statement").some((exit) => exit !== last);
  const value = mayLeaveEarly ? variables.branch(run) : run();
  calls.pop();
  if (node.kind === "lambda" || last?.kind !== "return_statement") returned.push(value);
  return variables.join(returned);
}

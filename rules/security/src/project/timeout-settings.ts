import {
  argumentsOf,
  type DataFlow,
  type Place,
  type PythonModule,
  type SyntaxNode,
} from "@pyvet/core";

export const verbs = ["get", "post", "put", "patch", "delete", "head", "options", "request"];

/** Code that replaces a part of an object, and so may give its requests a timeout. */
export interface Setting {
  readonly owner: SyntaxNode;
  /** The one method that it reaches. Undefined if it may reach all. */
  readonly method: string | undefined;
  readonly value: SyntaxNode;
}

/** What every request of a session passes through. */
const shared = /^(request|send|get_adapter|adapters|TimeoutSauce)$/;

/** The adapters that a module mounts, and the methods that it replaces. */
export function settingsIn(module: PythonModule): Setting[] {
  const settings: Setting[] = [];
  const add = (owner?: SyntaxNode, name?: string, value?: SyntaxNode): void => {
    const method = name === undefined || shared.test(name) ? undefined : name;
    if (owner && value && (!method || verbs.includes(method)))
      settings.push({ owner, method, value });
  };
  for (const call of module.nodesOfKind("call")) {
    const callee = call.field("function");
    if (callee?.field("attribute")?.text === "mount")
      add(callee.field("object"), undefined, argumentsOf(call).get(["adapter"], 1));
    if (callee?.text !== "setattr") continue;
    const [owner, name, value] = [0, 1, 2].map((place) => argumentsOf(call).get([], place));
    add(owner, name && module.stringValue(name), value);
  }
  for (const assignment of module.nodesOfKind("assignment")) {
    const left = assignment.field("left");
    const target = left?.kind === "subscript" ? left.field("value") : left;
    if (target?.kind === "attribute")
      add(target.field("object"), target.field("attribute")?.text, assignment.field("right"));
  }
  return settings;
}

const timeoutGiven =
  /(timeout|connect|read)["']?\]?\s*(:[^=\n,)]+)?=(?!=|\s*None\b)|["']timeout["']\s*[,:]/i;
const MOST_DEPTH = 4;

/** Whether an adapter, a wrapper or a class gives a timeout. Undefined if its code cannot be read. */
export function givesTimeout(flow: DataFlow, at: Place, depth = 0): boolean | undefined {
  if (depth > MOST_DEPTH) return undefined;
  const { module, node } = at;
  const anyOf = (places: readonly Place[]): boolean | undefined => {
    const answers = places.map((place) => givesTimeout(flow, place, depth + 1));
    return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
  };
  if (/^(lambda|\w+_definition)$/.test(node.kind)) {
    if (/timeout/i.test(node.text) && timeoutGiven.test(node.text)) return true;
    const bases = node.field("superclasses")?.namedChildren ?? [];
    return anyOf(bases.map((base) => ({ ...at, node: base })));
  }
  const definitions = flow.definitionsOf(node, at);
  if (definitions.length > 0) return anyOf(definitions);
  if (node.kind === "call") {
    const callee = { ...at, node: node.field("function") ?? node };
    if (isPlain(callee)) return false;
    const { namedChildren: given = [] } = node.field("arguments") ?? {};
    if (given.some(({ text }) => /^\w*timeout\w*(?!\s*=\s*None\b)\b/i.test(text))) return true;
    const isPartial = module.resolve(callee.node).some((name) => /^functools\.partial/.test(name));
    if (isPartial && !given.some(({ kind }) => kind === "dictionary_splat"))
      return anyOf(given.slice(0, 1).flatMap((first) => flow.definitionsOf(first, at)));
    return isPartial ? undefined : anyOf([callee]);
  }
  const values = module.valuesOf(node).filter((value) => value !== node);
  if (values.length > 0) return anyOf(values.map((value) => ({ ...at, node: value })));
  return isPlain(at) ? false : /timeout/i.test(node.text) || undefined;
}

/** Whether it is a class of requests itself, none of which takes a default timeout. */
export function isPlain({ module, node }: Place): boolean {
  return module
    .resolve(node)
    .some((name) => /^requests\.(\w+\.)?([Ss]ession|\w+Adapter)$/.test(name));
}

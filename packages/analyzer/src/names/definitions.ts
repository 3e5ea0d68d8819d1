import { Point } from "../flow/flow.js";
import type { SyntaxNode } from "../tree/types.js";
import { annotation } from "./annotations.js";
import { store } from "./assignments.js";
import { nameOf } from "./identifier.js";
import type { ScopeRecord } from "./scope.js";
import type { Handlers, Mode, Step, Walk } from "./walk.js";

/** The mode in which a function or a class begins. */
function bodyOf(scope: ScopeRecord): Mode {
  return { scope, inAnnotation: false, inType: false, isLazy: false, isOptional: false };
}

/** The identifier that a parameter or a type parameter begins with, past any stars. */
function leadingName(node: SyntaxNode): SyntaxNode | undefined {
  let name: SyntaxNode | undefined = node;
  while (name && name.kind !== "identifier") name = name.namedChildren[0];
  return name;
}

/** The scope for a definition's annotations or bases, and the step that fills it. */
function typeScope(walk: Walk, node: SyntaxNode, list?: SyntaxNode): [ScopeRecord, Step] {
  if (!list) return [walk.mode.scope, undefined];
  const scope = walk.open("type", node, walk.mode.scope);
  walk.place(scope, [list]);
  const bounds: Step[] = [];
  const bind = (): void => {
    for (const parameter of list.namedChildren) {
      const name = leadingName(parameter);
      if (!name) continue;
      walk.bind("type-parameter", name, parameter);
      for (let part = name; part !== parameter; part = part.parent as SyntaxNode) {
        for (let rest = part.nextSibling; rest; rest = rest.nextSibling) bounds.push(rest);
      }
    }
    walk.next(bounds);
  };
  return [scope, walk.within({ scope, inAnnotation: true, inType: true, isLazy: true }, [bind])];
}

/** The steps that evaluate a function's or lambda's signature, then its body. */
function callable(walk: Walk, node: SyntaxNode, kind: "function" | "lambda"): Step[] {
  const outer = walk.mode.scope;
  const [header, typeParameters] = typeScope(walk, node, node.field("type_parameters"));
  const name = node.field("name");
  const scope = walk.open(kind, node, header, name && nameOf(name));
  const parameters = node.field("parameters")?.namedChildren ?? [];
  const defaults: SyntaxNode[] = [];
  const types: SyntaxNode[] = [];
  for (const parameter of parameters) {
    if (parameter.kind === "identifier") continue;
    const value = parameter.field("value");
    const type = parameter.field("type");
    if (value) defaults.push(value);
    if (type) types.push(type);
  }
  const returnType = node.field("return_type");
  if (returnType) types.push(returnType);
  const body = node.field("body");
  walk.place(scope, parameters);
  walk.place(scope, [body]);
  walk.place(outer, defaults);
  walk.place(header, types);
  const bindParameters = (): void => {
    for (const parameter of parameters) {
      const identifier = leadingName(parameter);
      if (identifier) walk.bind("parameter", identifier, parameter);
    }
  };
  const define = (): void => {
    if (name) scope.owner = walk.bind("function", name, node);
    else scope.madeAt = walk.flow.now;
  };
  const annotations = types.map((type) => annotation(walk, type));
  return [
    ...defaults,
    typeParameters,
    walk.within({ scope: header }, annotations),
    define,
    walk.within(bodyOf(scope), [bindParameters, body]),
  ];
}

function comprehension(node: SyntaxNode, walk: Walk): Step[] {
  const clauses = node.namedChildren.filter((child) => child.fieldName !== "body");
  const source = clauses[0]?.fields("right") ?? [];
  const { flow, mode } = walk;
  const enter = (): void => {
    const scope = walk.open("comprehension", node, mode.scope);
    walk.place(scope, node.namedChildren);
    walk.place(mode.scope, source);
    const exit = new Point();
    const start = (): void => {
      flow.openLoop();
      flow.branch(exit);
    };
    const steps = clauses.flatMap((clause, index): Step[] => {
      if (clause.kind !== "for_in_clause") return [clause];
      const target = store(walk, "for", clause.field("left"), clause);
      return index === 0 ? [target] : [...clause.fields("right"), target];
    });
    const finish = (): void => {
      flow.closeLoop();
      flow.land(exit);
    };
    walk.next([
      walk.within({ scope, inType: false }, [start, ...steps, node.field("body"), finish]),
    ]);
  };
  return [...source, enter];
}

/** The nodes that open scopes. */
export const definitions: Handlers = {
  function_definition: (node, walk) => callable(walk, node, "function"),

  lambda: (node, walk) => callable(walk, node, "lambda"),

  class_definition(node, walk) {
    const [header, typeParameters] = typeScope(walk, node, node.field("type_parameters"));
    const name = node.field("name");
    const scope = walk.open("class", node, header, name && nameOf(name));
    const bases = node.field("superclasses");
    const body = node.field("body");
    walk.place(header, [bases]);
    walk.place(scope, [body]);
    const define = (): void => {
      scope.owner = name && walk.bind("class", name, node);
    };
    return [
      typeParameters,
      walk.within({ scope: header }, [bases]),
      walk.within(bodyOf(scope), [body]),
      define,
    ];
  },

  type_alias_statement(node, walk) {
    const left = node.field("left");
    const name = left && leadingName(left);
    if (!name) return undefined;
    const list = name.parent?.kind === "generic_type" ? name.parent.namedChildren[1] : undefined;
    const [header, typeParameters] = typeScope(walk, node, list);
    const scope = walk.open("type", node, header, nameOf(name));
    const value = node.field("right");
    walk.place(scope, [value]);
    return [
      () => walk.bind("type-alias", name, node),
      typeParameters,
      walk.within({ scope, inAnnotation: true, inType: true, isLazy: true }, [value]),
    ];
  },

  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
};

import { builtinNames } from "../../language/builtins.js";
import type { Binding, Scope } from "../../names/types.js";
import type { SyntaxNode } from "../../tree/types.js";
import type { PythonModule } from "../../types.js";
import type { TypeName } from "./types.js";

/** What a plain or dotted name would mean if it were written in a type at `node`. */
export function lookUpType(
  module: PythonModule,
  node: SyntaxNode,
  name: string,
): Pick<TypeName, "qualifiedName" | "binding"> {
  const [head = "", ...rest] = name.split(".");
  const bindings = visibleBindings(module.scopeOf(node), node, head);
  const meanings = bindings.length > 0 ? bindings.map(importedName) : [unbound(module, head, rest)];
  const names = meanings.map((meaning) => {
    return meaning && [meaning, ...rest].join(".").replace(/^typing_extensions\./, "typing.");
  });
  const isCertain = names.every((other) => other === names[0]);
  return { qualifiedName: isCertain ? names[0] : undefined, binding: bindings.at(-1) };
}

function visibleBindings(innermost: Scope, node: SyntaxNode, name: string): Binding[] {
  for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
    const variable = scope.variables.get(name);
    const isClass = scope.kind === "class";
    if (!variable || (isClass && scope !== innermost && innermost.kind !== "type")) continue;
    // In a class, `date: date` and `def date(self) -> date` mean the `date` outside.
    const bindings = variable.bindings.filter(({ kind, declaration }) => {
      return kind !== "annotation" && !(isClass && declaration.end >= node.end);
    });
    if (bindings.length > 0) return bindings;
  }
  return [];
}

function importedName({ import: source }: Binding): string | undefined {
  const bindsPackage = source && source.member === undefined && source.alias === undefined;
  return bindsPackage ? source.module.split(".")[0] : source?.qualifiedName;
}

function unbound(module: PythonModule, head: string, rest: string[]): string | undefined {
  if (builtinNames(module.target).has(head)) return `builtins.${head}`;
  if (module.imports.some((source) => source.member === "*" && source.module !== "typing")) {
    return undefined;
  }
  return rest.length > 0 ? head : `typing.${head}`;
}

import { Refusal } from "../problem.js";
import { type Node, nameOf } from "../tree.js";
import { Scope } from "./scope.js";

/** The rules of CPython's symbol table: `global`, `nonlocal` and the targets of `:=`. */
export function checkNames(source: string, module: Node): void {
  const nonlocals: { name: string; statement: Node; scope: Scope }[] = [];

  function visit(node: Node, scope: Scope, inIterable: boolean): void {
    let inner = scope;
    let children = node.children;
    switch (node.kind) {
      case "name":
      case "binding":
      case "parameter":
      case "import":
        scope.record(node);
        return;
      case "annotated":
      case "iteration variable":
        checkBinding(nameOf(source, node), node, scope);
        scope.record(node);
        return;
      case "global":
      case "nonlocal":
        for (const name of children.map((child) => nameOf(source, child))) {
          declare(name, node, scope);
          if (node.kind === "nonlocal") nonlocals.push({ name, statement: node, scope });
        }
        return;
      case "import *":
        if (scope.parent) throw new Refusal("import * only allowed at module level", node);
        return;
      case "named expression":
        if (inIterable)
          throw new Refusal(`${WALRUS} cannot be used in a comprehension iterable`, node);
        if (scope.isComprehension && children[0]) bindOutside(source, children[0], scope);
        break;
      case "comprehension":
      case "generator expression":
        if (children[0]) visit(children[0], scope, true);
        children = children.slice(1);
        inner = new Scope(source, node, scope);
        break;
      case "def":
      case "async def":
      case "class":
      case "lambda body":
      case "type scope":
        inner = new Scope(source, node, scope);
    }
    for (const child of children) visit(child, inner, inIterable || node.kind === "iterable");
  }

  visit(module, new Scope(source, module), false);
  for (const { name, statement, scope } of nonlocals) checkNonlocal(name, statement, scope);
}

const WALRUS = "assignment expression";

function checkBinding(name: string, node: Node, scope: Scope): void {
  const declaration = scope.declared?.get(scope.mangle(name));
  if (declaration && scope.parent) {
    throw new Refusal(`annotated name '${name}' can't be ${declaration.kind}`, node);
  }
  if (scope.isComprehension && scope.has(name, "binding")) {
    throw new Refusal(`comprehension inner loop cannot rebind ${WALRUS} target '${name}'`, node);
  }
}

function declare(name: string, statement: Node, scope: Scope): void {
  const { kind } = statement;
  const refuse = (fault: string, at = statement): never => {
    throw new Refusal(`name '${name}' ${fault}`, at);
  };
  if (scope.has(name, "parameter")) refuse(`is parameter and ${kind}`);
  if (scope.has(name, "name")) refuse(`is used prior to ${kind} declaration`);
  if (scope.has(name, "annotated")) refuse(`is annotated, so it can't be ${kind}`);
  if (scope.has(name, "binding")) refuse(`is assigned to before ${kind} declaration`);
  scope.declared ??= new Map();
  const earlier = scope.declared.get(scope.mangle(name));
  if (!earlier) scope.declared.set(scope.mangle(name), statement);
  else if (earlier.kind !== kind) refuse("is nonlocal and global", earlier);
}

/** In a comprehension, `:=` binds in the nearest scope that is not one. */
function bindOutside(source: string, target: Node, comprehension: Scope): void {
  const name = nameOf(source, target);
  let scope = comprehension;
  for (; scope.isComprehension && scope.parent; scope = scope.parent) {
    if (scope.has(name, "iteration variable")) {
      throw new Refusal(
        `${WALRUS} cannot rebind comprehension iteration variable '${name}'`,
        target,
      );
    }
  }
  if (scope.kind === "class" || scope.kind === "type scope") {
    const place =
      scope.kind === "class" ? "a class body" : "a generic's definition or a type alias";
    throw new Refusal(`${WALRUS} within a comprehension cannot be used in ${place}`, target);
  }
  scope.record(target);
}

function checkNonlocal(name: string, statement: Node, scope: Scope): void {
  if (!scope.parent)
    throw new Refusal("nonlocal declaration not allowed at module level", statement);
  const stored = scope.mangle(name);
  for (let outer = scope.parent; outer.parent; outer = outer.parent) {
    if (outer.kind === "class") {
      if (name === "__class__" || name === "__classdict__") return;
    } else if (outer.declared?.get(stored)?.kind === "global") {
      break;
    } else if (outer.hasStored(stored, "binding", "parameter", "import", "annotated")) {
      if (outer.kind !== "type scope") return;
      throw new Refusal(`nonlocal binding not allowed for type parameter '${name}'`, statement);
    }
  }
  throw new Refusal(`no binding for nonlocal '${name}' found`, statement);
}

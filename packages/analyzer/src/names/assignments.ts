import type { SyntaxNode } from "../tree/types.js";
import { stringValue } from "../values/string-value.js";
import { annotation, typingName } from "./annotations.js";
import { nameOf, normalize } from "./identifier.js";
import type { BindingKind } from "./types.js";
import type { Handlers, Step, Walk } from "./walk.js";

const patterns = ["pattern_list", "tuple_pattern", "list_pattern"];
const sequences = new Set([...patterns, "expression_list", "tuple", "list"]);
const stars = new Set(["list_splat", "list_splat_pattern", "parenthesized_list_splat"]);

/** Whether a node only wraps one target: `(a)` is a `tuple_pattern` to tree-sitter. */
function isWrapper(node: SyntaxNode): boolean {
  if (node.kind === "as_pattern_target" || node.kind === "parenthesized_expression") return true;
  return node.kind === "tuple_pattern" && !node.children.some(({ kind }) => kind === ",");
}

/** A step that stores to a target: it binds the names and evaluates the rest, such as `a[i]`. */
export function store(
  walk: Walk,
  kind: BindingKind,
  target: SyntaxNode | undefined,
  declaration: SyntaxNode,
  value?: SyntaxNode,
): Step {
  if (!target) return undefined;
  return () => {
    if (target.kind === "identifier") {
      if (kind === "deletion") walk.use(target, "delete");
      walk.bind(kind, target, declaration, value);
    } else if (isWrapper(target)) {
      walk.next(target.namedChildren.map((part) => store(walk, kind, part, declaration, value)));
    } else if (sequences.has(target.kind) || stars.has(target.kind)) {
      const parts = target.namedChildren;
      const values = value && sequences.has(value.kind) ? value.namedChildren : [];
      const paired =
        values.length === parts.length && ![...parts, ...values].some((n) => stars.has(n.kind));
      const partKind = kind === "assignment" ? "unpacking" : kind;
      walk.next(
        parts.map((part, index) =>
          store(walk, partKind, part, declaration, paired ? values[index] : undefined),
        ),
      );
    } else walk.next([target]);
  };
}

/** A step that counts the strings in a value for `__all__` as uses. */
function exported(walk: Walk, value: SyntaxNode | undefined): Step {
  if (!value || walk.mode.scope.kind !== "module") return undefined;
  return () => {
    const pending = [value];
    for (const node of pending) {
      const name = stringValue(node);
      if (name !== undefined) walk.use(node, "export", normalize(name));
      else if (sequences.has(node.kind) || holdsExports.test(node.kind)) {
        for (const child of node.namedChildren) pending.push(child);
      }
    }
  };
}

const holdsExports = /^(binary_operator|parenthesized_expression|argument_list)$/;

export const assignments: Handlers = {
  assignment(node, walk) {
    let value = node.field("right");
    const target = node.firstChild;
    // The usual `target = value`, whose value is the third child.
    if (target && value?.id === target.lastId + 2 && value.kind !== "assignment") {
      if (target.kind === "attribute") return [value, target];
      const isPlain = target.kind === "identifier" && walk.tree.source[target.start] !== "_";
      if (isPlain) return [value, () => walk.bind("assignment", target, node, value)];
    }
    const links = [node];
    for (; value?.kind === "assignment"; value = value.field("right")) links.push(value);
    const type = node.field("type");
    const isAlias = type !== undefined && typingName(walk, type.firstChild) === "TypeAlias";
    const steps = [
      isAlias ? walk.within({ inType: true }, [value]) : value,
      annotation(walk, type),
    ];
    for (const link of links) {
      const left = link.field("left");
      // `(x): int` neither binds nor reads.
      if (!value && left?.kind === "tuple_pattern" && left.lastId === left.id + 3) continue;
      steps.push(store(walk, value ? "assignment" : "annotation", left, link, value));
      if (left?.kind === "identifier" && left.text === "__all__") steps.push(exported(walk, value));
    }
    return steps;
  },

  augmented_assignment(node, walk) {
    let left = node.field("left");
    while (left && isWrapper(left)) left = left.namedChildren[0];
    const right = node.field("right");
    if (left?.kind !== "identifier") return undefined;
    const exports = left.text === "__all__" ? exported(walk, right) : undefined;
    return [left, right, store(walk, "augmented", left, node), exports];
  },

  expression_statement(node, walk) {
    if (!walk.tree.source.startsWith("__all__.", node.start)) return undefined;
    const call = node.firstChild;
    if (!/^__all__\.(append|extend)$/.test(call?.field("function")?.text ?? "")) return undefined;
    return [call, exported(walk, call?.field("arguments"))];
  },

  named_expression(node, walk) {
    const name = node.field("name");
    let value = node.field("value");
    if (!name) return undefined;
    // tree-sitter reads `x := a if b else c` as `(x := a) if b else c`.
    const isCut = node.parent?.kind === "conditional_expression" && node.id === node.parent.id + 1;
    if (isCut) value = node.parent;
    const keep = walk.mode.isOptional && !isCut;
    return [node.field("value"), () => walk.bind("walrus", name, node, value, keep)];
  },

  as_pattern(node, walk) {
    const declaration = node.closest("with_item", "except_clause") ?? node;
    const kind = declaration.kind === "except_clause" ? "except" : "with";
    const bind = store(walk, kind, node.field("alias"), declaration);
    return [node.firstChild, bind];
  },

  delete_statement: (node, walk) =>
    node.namedChildren.map((target) => store(walk, "deletion", target, node)),

  global_statement: (node, walk) => declare(walk, node, "global"),

  nonlocal_statement: (node, walk) => declare(walk, node, "nonlocal"),

  case_pattern(node, walk) {
    const declaration = node.parent ?? node;
    const bound = new Set<string>();
    for (const identifier of node.descendants("identifier")) {
      const parent = identifier.parent as SyntaxNode;
      if (parent.kind === "keyword_pattern") continue;
      const isDotted = parent.kind === "dotted_name";
      if (isDotted && (parent.lastId > parent.id + 1 || parent.parent?.kind === "class_pattern")) {
        if (identifier.id === parent.id + 1) walk.use(identifier);
      } else if (identifier.text !== "_") {
        // Each alternative of `A(x) | B(x)` binds the same names.
        walk.bind("match", identifier, declaration, undefined, bound.has(nameOf(identifier)));
        bound.add(nameOf(identifier));
      }
    }
    return [];
  },
};

function declare(walk: Walk, node: SyntaxNode, kind: "global" | "nonlocal"): Step[] {
  const { scope } = walk.mode;
  for (const name of node.namedChildren) scope.redirect(nameOf(name), kind);
  return [];
}

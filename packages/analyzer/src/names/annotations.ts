import type { SyntaxNode } from "../tree/types.js";
import { stringValue } from "../values/string-value.js";
import { normalize } from "./identifier.js";
import type { Handlers, Step, Walk } from "./walk.js";

/** A step that evaluates an annotation. */
export function annotation(walk: Walk, node: SyntaxNode | undefined): Step {
  if (!node) return undefined;
  return walk.within({ inAnnotation: true, inType: true, isLazy: walk.lazyAnnotations }, [node]);
}

/** The member of `typing` that a node names. Names are not resolved yet, so imports must do. */
export function typingName(walk: Walk, node: SyntaxNode | undefined): string | undefined {
  if (walk.typingNames.size === 0) return undefined;
  if (node?.kind === "identifier") return walk.typingNames.get(node.text);
  const object = node?.kind === "attribute" ? node.firstChild : undefined;
  if (object?.kind !== "identifier" || walk.typingNames.get(object.text) !== "*") return undefined;
  return node?.field("attribute")?.text;
}

const literals = /\bLiteral\s*\[[^\]]*\]?|"[^"]*"|'[^']*'/g;

function quotedNames(text: string): string[] {
  const prose = /[\p{L}\p{N}_]\s+[\p{L}\p{N}_]|[^\p{L}\p{N}\s_.,|*()[\]=+-]/u;
  const freeNames =
    /(?<![\p{XID_Continue}.])[\p{XID_Start}_]\p{XID_Continue}*(?![\p{XID_Continue}=])/gu;
  const bare = text.replace(literals, (found) => (found.startsWith("L") ? "Literal[]" : ""));
  if (prose.test(bare)) return [];
  return (bare.match(freeNames) ?? []).filter((name) => !/^(None|True|False)$/.test(name));
}

function subscripted(node: SyntaxNode, walk: Walk): Step[] | undefined {
  if (!walk.mode.inType && walk.typingNames.size === 0) return undefined;
  const [base, ...rest] = node.namedChildren;
  // A variable may hide the alias, as in `t["id"]` after `import typing as t`. Types have a capital.
  const known = /^[A-Z].*/.exec(typingName(walk, base) ?? "")?.[0];
  if (!walk.mode.inType && !known) return undefined;
  const items = node.kind === "generic_type" ? (rest[0]?.namedChildren ?? []) : rest;
  const name = known ?? (base?.field("attribute") ?? base)?.text;
  const types = name === "Literal" ? 0 : name === "Annotated" ? 1 : items.length;
  return [
    base,
    walk.within({ inType: true }, items.slice(0, types)),
    walk.within({ inType: false }, items.slice(types)),
  ];
}

/** Finds the names in the strings that stand for types. */
export const annotations: Handlers = {
  string(node, walk) {
    if (!walk.mode.inType) return undefined;
    const text = stringValue(node);
    for (const name of text ? quotedNames(text) : []) walk.use(node, "quoted", normalize(name));
    return undefined;
  },

  subscript: subscripted,

  generic_type: subscripted,

  call(node, walk) {
    if (!walk.mode.inType && walk.typingNames.size === 0) return undefined;
    const name = typingName(walk, node.firstChild);
    if (name !== "cast" && name !== "TypeVar" && name !== "NewType") {
      return walk.mode.inType ? [walk.within({ inType: false }, node.children)] : undefined;
    }
    const items = node.field("arguments");
    if (items?.kind !== "argument_list") return undefined;
    const steps = items.namedChildren.map((item, index) =>
      walk.within({ inType: (index === 0) === (name === "cast") }, [item]),
    );
    return [node.firstChild, ...steps];
  },
};

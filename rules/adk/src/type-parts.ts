import {
  type Binding,
  type PythonModule,
  readType,
  type SyntaxNode,
  type TypeExpression,
  type TypeName,
} from "@pyvet/core";
import type { Target } from "./target.js";
import {
  fixedTuple,
  json,
  otherStandard,
  type Support,
  schemaless,
  supportOfKind,
  supportOfName,
} from "./type-table.js";

/** One construct within a hint, with what ADK makes of it. */
export interface Part extends Support {
  readonly text: string;
  /** Whether the name does not exist when ADK evaluates the hint. */
  readonly isUnresolvable?: boolean;
}

const STANDARD = /^(?:typing|collections|re|fractions|ipaddress|queue|asyncio|types)\./;
const MAX_ALIASES = 20;

/** The parts of a hint that the pack knows. A class from another module of the user's is none. */
export function partsOf(module: PythonModule, hint: TypeExpression, target: Target): Part[] {
  let aliases = 0;

  function parts(type: TypeExpression): Part[] {
    const { text } = type;
    switch (type.kind) {
      case "none":
      case "ellipsis":
        return [];
      case "string":
        if (!type.value) return [];
        return [{ text, ...json(type === hint ? "1.2" : "1.19") }, ...parts(type.value)];
      case "union":
        return [{ text, ...json("1.19") }, ...type.items.flatMap(parts)];
      case "name":
        return nameParts(type);
      case "subscript":
        return genericParts(type.base, type.items, text);
      default:
        // A call, such as pydantic's `conint(gt=0)`, may well make a type.
        return /^[\w.]+\(/.test(text) ? [] : [{ text, ...schemaless }];
    }
  }

  function genericParts(base: TypeName, items: readonly TypeExpression[], text: string): Part[] {
    const inner = (): Part[] => items.flatMap(parts);
    switch (base.qualifiedName) {
      case "typing.Optional":
        return inner();
      case "typing.Union": {
        const isChoice = items.filter(({ kind }) => kind !== "none").length > 1;
        return isChoice && target.isGemini ? [{ text, ...json("1.19") }, ...inner()] : inner();
      }
      case "typing.Literal":
        return [{ text, ...json(items.every(({ kind }) => kind === "string") ? "1.0" : "2.0") }];
      case "typing.Annotated":
        return [{ text, ...json("1.19") }, ...items.slice(0, 1).flatMap(parts)];
      case "builtins.tuple":
      case "typing.Tuple":
        if (items[1]?.kind !== "ellipsis") return [{ text, ...fixedTuple }, ...inner()];
        break;
      case "builtins.list":
      case "typing.List":
        return inner().map((part) =>
          part.converted === "1.16" ? { ...part, converted: "2.0" } : part,
        );
      case "builtins.dict":
      case "typing.Dict":
        // Before 2.0, ADK does not look inside a dict.
        return inner().map((part) => {
          const isIgnored = target.isBefore("2.0") && (part.isJson || !target.isPortable);
          const declared = isIgnored && !part.isUnresolvable ? { declared: "1.0" as const } : {};
          return { ...part, ...declared, ...(part.converted && { converted: "never" as const }) };
        });
    }
    const own = nameParts(base);
    return own[0]?.declared ? [...own, ...inner()] : own;
  }

  function nameParts({ text, binding, qualifiedName }: TypeName): Part[] {
    if (binding && isForTypeCheckers(binding))
      return [{ text, ...schemaless, isUnresolvable: true }];
    const aliased =
      binding?.kind === "type-alias" ? binding.declaration.field("right") : binding?.value;
    if (aliased && aliases++ < MAX_ALIASES) return parts(readType(module, aliased));
    const support =
      binding?.kind === "class" && !text.includes(".")
        ? classSupport(binding.declaration)
        : supportOfName(conventionalName(qualifiedName ?? "", binding));
    if (support) return [{ text, ...support }];
    if (binding?.import && STANDARD.test(qualifiedName ?? "")) return [{ text, ...otherStandard }];
    const isUndefined =
      !binding && qualifiedName !== undefined && !/^builtins\.|^typing\.\w+\./.test(qualifiedName);
    const isStarred = module.imports.some(({ member }) => member === "*");
    return isUndefined && !isStarred ? [{ text, ...schemaless, isUnresolvable: true }] : [];
  }

  function classSupport(definition: SyntaxNode): Support | undefined {
    const decorators = (definition.parent?.children ?? [])
      .filter(({ kind }) => kind === "decorator")
      .flatMap(({ namedChildren: [value] }) => value?.field("function") ?? value ?? []);
    const bases = definition.field("superclasses")?.namedChildren ?? [];
    for (const node of [...bases, ...decorators]) {
      const name = readType(module, node);
      if (name.kind !== "name") continue;
      const isOwn = name.binding?.kind === "class" && aliases++ < MAX_ALIASES;
      const support = isOwn
        ? classSupport(name.binding.declaration)
        : supportOfKind(name.qualifiedName ?? "");
      if (support?.declared) return support;
    }
    return bases.length + decorators.length === 0 ? schemaless : undefined;
  }

  return parts(hint);
}

function isForTypeCheckers({ node }: Binding): boolean {
  const block = node.closest("block");
  const condition =
    block?.fieldName === "consequence" ? block.parent?.field("condition") : undefined;
  return condition?.text.endsWith("TYPE_CHECKING") ?? false;
}

/** Snippets often leave out `import pandas as pd` and `import numpy as np`. */
function conventionalName(name: string, binding: Binding | undefined): string {
  return binding ? name : name.replace(/^pd\./, "pandas.").replace(/^np\./, "numpy.");
}

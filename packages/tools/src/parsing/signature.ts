import type { PythonModule, SyntaxNode } from "@pyvet/core";
import { cleanDocstring } from "../docstrings/indentation.js";
import type { SourceOptions } from "../options.js";
import { parse } from "../source.js";
import { ToolError } from "../tool-error.js";
import { definedName } from "./definitions.js";
import { type Parameter, parametersOf } from "./parameters.js";

/** `returnType` and `docstring` are empty where there is none. */
export interface Signature {
  name: string;
  parameters: Parameter[];
  returnType: string;
  docstring: string;
  isAsync: boolean;
}

/** The signature of the first function or method in the source. */
export function parseFunctionSignature(sourceCode: string, options?: SourceOptions): Signature {
  const module = parse(sourceCode, options);
  const [definition] = module.nodesOfKind("function_definition");
  if (!definition) throw new ToolError("The source defines no function. Pass a whole `def`.");
  return signatureOf(module, definition);
}

export function signatureOf(module: PythonModule, definition: SyntaxNode): Signature {
  return {
    name: definedName(definition),
    parameters: parametersOf(definition),
    returnType: definition.field("return_type")?.text ?? "",
    docstring: cleanDocstring(docstringOf(module, definition)),
    isAsync: definition.firstChild?.kind === "async",
  };
}

function docstringOf(module: PythonModule, definition: SyntaxNode): string {
  let node = definition.field("body")?.namedChildren[0];
  if (node?.kind !== "expression_statement" || node.children.length > 1) return "";
  do node = node.namedChildren[0];
  while (node?.kind === "parenthesized_expression");
  const parts = node?.kind === "concatenated_string" ? node.namedChildren : node ? [node] : [];
  if (!parts.every(({ kind, text }) => kind === "string" && /^[ru]?["']/i.test(text))) return "";
  // Only `\N{…}` has no value, and then the text as written is the nearest thing.
  const written = ({ text }: SyntaxNode): string => text.replace(/^u?("""|'''|.)(.*)\1$/is, "$2");
  return parts.map((part) => module.stringValue(part) ?? written(part)).join("");
}

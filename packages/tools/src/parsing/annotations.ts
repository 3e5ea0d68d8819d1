import type { PythonModule, SyntaxNode } from "@pyvet/core";
import type { SourceOptions } from "../options.js";
import { percentage } from "../percentage.js";
import { parse } from "../source.js";
import { definedName, ownerOf, qualifiedName, withDecorators } from "./definitions.js";
import { type Parameter, parametersOf } from "./parameters.js";

/** A function is annotated when its return and every parameter but `self` or `cls` are. */
export interface CoverageStats {
  totalFunctions: number;
  annotatedFunctions: number;
  partlyAnnotatedFunctions: number;
  coveragePercentage: number;
}

/** A variable's `scope` is `module`, or the dotted name of its class or function. */
export interface TypeAnnotations {
  functions: { name: string; parameters: Parameter[]; returnType: string }[];
  variables: { name: string; type: string; scope: string }[];
  coverageStats: CoverageStats;
}

/** Every function and every annotated variable, at any depth, in source order. */
export function extractTypeAnnotations(code: string, options?: SourceOptions): TypeAnnotations {
  const module = parse(code, options);
  const functions = module.nodesOfKind("function_definition").map((definition) => ({
    name: definedName(definition),
    parameters: parametersOf(definition),
    returnType: definition.field("return_type")?.text ?? "",
  }));
  const variables = module.nodesOfKind("assignment").flatMap((node) => {
    const [name, type] = [node.field("left")?.text, node.field("type")?.text];
    if (!name || !type) return [];
    const owner = ownerOf(node);
    return { name, type, scope: owner ? qualifiedName(owner) : "module" };
  });
  return { functions, variables, coverageStats: measureCoverage(module) };
}

export function measureCoverage(module: PythonModule): CoverageStats {
  const functions = module.nodesOfKind("function_definition").map(annotatedPlaces);
  const places = functions.flat();
  const annotatedFunctions = functions.filter((own) => own.every(Boolean)).length;
  const begun = functions.filter((own) => own.some(Boolean)).length;
  return {
    totalFunctions: functions.length,
    annotatedFunctions,
    partlyAnnotatedFunctions: begun - annotatedFunctions,
    coveragePercentage: percentage(places.filter(Boolean).length, places.length),
  };
}

/** For each parameter that needs a type, and then the return, whether it has one. */
function annotatedPlaces(definition: SyntaxNode): boolean[] {
  const parameters = parametersOf(definition);
  const own = parameters.slice(isReceiver(parameters[0], definition) ? 1 : 0);
  return [...own.map(({ type }) => type !== ""), definition.field("return_type") !== undefined];
}

function isReceiver(first: Parameter | undefined, definition: SyntaxNode): boolean {
  if (!first?.kind.startsWith("positional")) return false;
  if (first.name === "self" || first.name === "cls") return true;
  const isStatic = withDecorators(definition).children.some(
    ({ kind, text }) => kind === "decorator" && /\bstaticmethod\b/.test(text),
  );
  return ownerOf(definition)?.kind === "class_definition" && !isStatic;
}

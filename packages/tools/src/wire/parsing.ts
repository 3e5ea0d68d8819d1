import { extractDocstringInfo } from "../docstrings/extract.js";
import { extractTypeAnnotations } from "../parsing/annotations.js";
import { getFunctionDependencies } from "../parsing/dependencies.js";
import { parseFunctionSignature } from "../parsing/signature.js";
import { defineTool } from "./define-tool.js";
import { code, flag, parameterList, style } from "./fields.js";
import type { ToolDefinition } from "./types.js";

export const parsingTools: ToolDefinition[] = [
  defineTool("parsing", {
    name: "parse_function_signature",
    description:
      "Read the name, parameters, return type and docstring of the first function in Python source.",
    input: { source_code: "Python source that holds a whole function, with its body." },
    output: {
      name: "The function's name.",
      parameters: `${parameterList}.`,
      return_type: "The return annotation. Empty if there is none.",
      docstring: "The docstring's text. Empty if there is none.",
      is_async: flag,
    },
    run: (args, options) => parseFunctionSignature(args.source_code, options),
  }),
  defineTool("parsing", {
    name: "extract_docstring_info",
    description:
      "Split a Python docstring into its description, parameters, return value, exceptions and examples.",
    input: { docstring: "The docstring's text, with or without its quotes.", style },
    output: {
      description: "The prose, with any notes.",
      parameters: "JSON list of {name, type, description}.",
      returns: 'What is returned, as "TYPE: text" if a type is given.',
      raises: "JSON list of {type, description}.",
      examples: "JSON list of strings.",
    },
    run: (args) => extractDocstringInfo(args.docstring, args.style),
  }),
  defineTool("parsing", {
    name: "extract_type_annotations",
    description:
      "List the annotations of every function, method and annotated variable in Python source. A missing annotation is an empty type, so this also shows where hints are needed.",
    input: { code },
    output: {
      functions: `JSON list of {name, parameters, return_type}; parameters is a ${parameterList}.`,
      variables: 'JSON list of {name, type, scope}; scope is "module", or a class or function.',
      coverage_stats:
        "JSON object {total_functions, annotated_functions, partly_annotated_functions, coverage_percentage}.",
    },
    run: (args, options) => extractTypeAnnotations(args.code, options),
  }),
  defineTool("parsing", {
    name: "get_function_dependencies",
    description:
      "List the imports, calls, globals and locals of one Python function. Use it before moving, testing or extracting the function.",
    input: {
      code: "The whole Python module that defines the function.",
      function_name: 'The function\'s name, or "Class.method".',
    },
    output: {
      imports: "JSON list of the imported modules and members that it uses.",
      calls: "JSON list of what it calls, as written.",
      globals_used: "JSON list of the globals that it uses, imports and builtins aside.",
      locals_defined: "JSON list of its parameters and local variables.",
    },
    run: (args, options) => getFunctionDependencies(args.code, args.function_name, options),
  }),
];

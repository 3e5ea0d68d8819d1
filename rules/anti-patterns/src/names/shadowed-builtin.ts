import { builtinNames, defineRule, type SyntaxNode, type Variable } from "@pyvet/core";

/** Whether a definition's parameters have their names from another's. */
function followsAnother({ parent }: SyntaxNode): boolean {
  if (parent?.kind !== "decorated_definition") return false;
  return parent.children.some(
    ({ kind, text }) => kind === "decorator" && /\b(override|overload)$/.test(text),
  );
}

const data = /^(string|integer|float|list|tuple|set|dictionary|\w+_comprehension|binary_operator)$/;
const dataType = /^(str|int|float|bool|bytes|list|dict|set|tuple)\b/i;

/** Whether code calls a name that holds data, and so most likely wants the builtin. */
function isMistaken({ references }: Variable): boolean {
  return references.some(
    ({ node, bindings }) =>
      node.fieldName === "function" &&
      bindings.some(({ name, kind, value, declaration }) =>
        kind === "parameter"
          ? dataType.test(declaration.field("type")?.text ?? "")
          : data.test(value?.kind ?? "") || value?.field("function")?.text === name,
      ),
  );
}

export const shadowedBuiltin = defineRule({
  id: "shadowed-builtin",
  severity: "warning",
  codes: {
    ruff: [
      "A001",
      "A002",
      "A004",
      "A006",
      "builtin-variable-shadowing",
      "builtin-argument-shadowing",
      "builtin-import-shadowing",
      "builtin-lambda-argument-shadowing",
    ],
    pylint: ["W0622", "redefined-builtin"],
  },
  description: "A name that hides a builtin. It is a note where that can hardly do harm.",
  message: "This name hides a builtin.",
  note: "Choose another name, or add a trailing underscore.",
  ignores: ["*.pyi"],
  options: {
    allow: {
      default: [
        "copyright",
        "credits",
        "exit",
        "frozendict",
        "help",
        "license",
        "quit",
        "sentinel",
      ],
      description:
        "Builtins that may be hidden. The default ones are for the interactive prompt, or were common names before Python 3.15.",
    },
  },
  check({ module, options, report }) {
    const builtins = builtinNames(module.target);
    for (const scope of module.scopes) {
      // A class's attributes are reached through a dot, and hide nothing from its methods.
      if (scope.kind === "class") continue;
      if (followsAnother(scope.node)) continue;
      for (const [name, variable] of scope.variables) {
        const [first] = variable.bindings;
        if (!first || !builtins.has(name) || name.startsWith("_")) continue;
        if (options.allow.includes(name) || first.import?.module === "builtins") continue;
        // In a handler or a branch at the top level, it stands in for a builtin of another Python.
        const isFallback =
          scope.kind === "module" && first.node.closest("except_clause", "if_statement");
        if (isFallback && !isFallback.field("condition")?.text.includes("__name__")) continue;
        // A definition, an import or an alias takes the name on purpose, and a local reaches little.
        const isAlias =
          /^(identifier|attribute)$/.test(first.value?.kind ?? "") ||
          // A function that a factory makes under this name, as in `abs = ufunc("abs")` or `curry(abs)`.
          (first.value?.field("arguments")?.text.split(/\W+/).includes(name) ?? false) ||
          variable.references.some(({ kind }) => kind === "export");
        const isGlobalData =
          scope.kind === "module" && !isAlias && !/^(import|function|class|with)$/.test(first.kind);
        report(first.node, {
          message: `${name} hides the builtin of that name.`,
          severity: isGlobalData || isMistaken(variable) ? undefined : "info",
          data: { name },
        });
      }
    }
  },
  tests: {
    valid: [
      "class Row:\n    id = 0\n    def filter(self): ...",
      "load(type='csv').max = 1",
      "sentinel = object()",
      { code: "id = 1", options: { allow: ["id"] } },
    ],
    invalid: [
      { code: "list = [1]\nlist = [2]", lines: [1] },
      "def load(type): ...",
      "for sum in totals: ...",
    ],
  },
});

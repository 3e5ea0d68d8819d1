import { isTypeIgnored, type PythonModule, type Reference, type RuleRun } from "@pyvet/core";
import { catchTest, isInFolder } from "./guards.js";
import { declaredBuiltins, sharedNameTest } from "./supplied-names.js";

/** The names that a tool gives to the files that it runs, by a sign of such a file. */
const hosts: [names: RegExp, isHosted: (run: RuleRun) => boolean][] = [
  [/^tags$/, ({ file }) => /(^|[/\\])conf\.py$/.test(file)],
  [/^(c|get_config|load_subconfig)$/, ({ file }) => /(jupyter|ipython)\w*_config\.py$/.test(file)],
  [/^(c|config)$/, ({ module }) => /^config\.load_autoconfig\(/m.test(module.source)],
  [
    /^(spark|sc|dbutils|display|displayHTML)$/,
    ({ module }) => module.source.startsWith("# Databricks notebook source"),
  ],
  [/^reveal_(type|locals)$/, ({ context }) => !!context.isTest],
];

/** Whether a name that the module does not bind is put there by a tool, by Python or by the project. */
export function isGiven({ name, node }: Reference, run: RuleRun): boolean {
  const { module, context, file } = run;
  if (hosts.some(([names, isHosted]) => names.test(name) && isHosted(run))) return true;
  // Loading a submodule makes it a name of its package.
  const isSubmodule = ({ module: path, level }: PythonModule["imports"][number]): boolean =>
    `${path}.`.startsWith(level === 1 ? `${name}.` : `${context.package}.${name}.`);
  if (/__init__\.pyi?$/.test(file) && module.imports.some(isSubmodule)) return true;
  // SQLAlchemy looks a quoted class up among all the models.
  if (node.kind === "string" && /^(\w+\.)?\w*Mapped\[/.test(outerType(node))) return true;
  // Python does not mangle a private name in a string.
  if (node.kind === "string" && name.startsWith("__") && module.moduleScope.variables.has(name))
    return true;
  if (node.kind === "string" && isShape(node, run)) return true;
  if (!isInFolder(run)) return false;
  if (/^(_|n?p?gettext)$/.test(name) && once(run, installsGettext)) return true;
  return once(run, declaredBuiltins).has(name) || isAddedBuiltin(name, run);
}

const answers = new WeakMap<RuleRun, Map<unknown, unknown>>();

/** As `module.once`, for what depends on other files too. */
function once<T>(run: RuleRun, compute: (run: RuleRun) => T): T {
  const known = answers.get(run) ?? new Map();
  answers.set(run, known);
  if (!known.has(compute)) known.set(compute, compute(run));
  return known.get(compute);
}

/** Whether a string names an array's axes, as in `Float[Array, "batch"]`. */
function isShape(node: Reference["node"], { resolves }: RuleRun): boolean {
  const type = node.closest("subscript", "generic_type")?.firstChild;
  return Boolean(type && resolves(type, ["jaxtyping.*", "torchtyping.*", "nptyping.*"]));
}

function outerType(node: Reference["node"]): string {
  return node.closest("assignment")?.field("type")?.text ?? "";
}

const builtinSetting =
  /builtins_*(?:\.(\w+) *=(?!=)|(?:\.__dict__)?\[["'](\w+)["']\] *=(?!=)|, *["'](\w+)["'], )/g;

function isAddedBuiltin(name: string, run: RuleRun): boolean {
  return once(run, addedIndirectly).has(name) || addedBuiltins([`builtins.${name}`], run).has(name);
}

function addedIndirectly(run: RuleRun): Set<string | undefined> {
  const signs = [
    "builtins__.",
    "builtins as ",
    "builtins__[",
    "builtins.__dict__[",
    "setattr(builtins",
    "setattr(__builtins",
  ];
  return addedBuiltins(signs, run);
}

function addedBuiltins(signs: string[], run: RuleRun): Set<string | undefined> {
  const settings = sourcesWith(signs, run).flatMap((text) => {
    const alias = /\bimport builtins as (\w+)/.exec(text)?.[1];
    const plain = alias ? text.replace(new RegExp(`\\b${alias}\\b`, "g"), "builtins") : text;
    return [...plain.matchAll(builtinSetting)];
  });
  return new Set(settings.map((found) => found[1] ?? found[2] ?? found[3]));
}

function installsGettext(run: RuleRun): boolean {
  return sourcesWith(["gettext.install(", "gettext.translation("], run).some((text) =>
    text.includes(".install("),
  );
}

/** Each file that is read has its syntax checked, so the signs must be rare. */
function sourcesWith(signs: string[], { project }: RuleRun): string[] {
  const files = new Set(signs.flatMap((sign) => project.search(sign)));
  return [...files].flatMap((file) => project.module(file)?.source ?? []);
}

/** Whether an undefined name may well be meant: given by other code, or a test's way to fail. */
export function mayBeMeant(reference: Reference, run: RuleRun): boolean {
  const { name, node, variable } = reference;
  const { module, context } = run;
  if (!isInFolder(run)) return false;
  if (isTypeIgnored(module, node.start)) return true;
  const line = module.lineText(module.position(node.start).line);
  // IPython and line_profiler add these to the builtins.
  if (name === "__IPYTHON__" || /^\s*@profile\s*$/.test(line)) return true;
  if (context.isTest && node.parent?.kind === "expression_statement") return true;
  if (context.isTest && catchTest(/\bException\b/)(node)) return true;
  if (context.isTest && expectsNameError(node)) return true;
  if (isInPreparedClass(reference, run) || once(run, isPiece) || once(run, onlyListsNames))
    return true;
  return !variable && once(run, sharedNameTest)(name);
}

/** Whether a module has several bare names and nothing else, as Vulture's lists of used names do. */
function onlyListsNames({ module }: RuleRun): boolean {
  const statements = module.root.namedChildren.filter(({ kind }) => !kind.startsWith("import_"));
  const isName = ({ kind, firstChild }: Reference["node"]): boolean =>
    kind === "expression_statement" &&
    /^(identifier|attribute|string)$/.test(firstChild?.kind ?? "");
  return statements.length > 2 && statements.every(isName);
}

/** Whether the name is in a function that a test defines, and the test looks for its failure. */
function expectsNameError(node: Reference["node"]): boolean {
  const test = node.closest("function_definition")?.parent?.closest("function_definition");
  return !!test && /\bNameError\b/.test(test.text);
}

/** A metaclass can give the body of a class any name, as SLY's lexers and parsers do. */
function isInPreparedClass({ scope }: Reference, { module, file, project }: RuleRun): boolean {
  const bases = scope.kind === "class" ? scope.node.field("superclasses") : undefined;
  const words = new Set(bases?.text.split(/\W+/));
  const origins = module.imports.filter(({ binding }) => words.has(binding?.name ?? ""));
  if (origins.some(({ module: path }) => /^sly\b/.test(path))) return true;
  if (!bases?.namedChildren.length) return false;
  const sign = "def __prepare__(";
  const isOwn = origins.some(({ module: path, level }) =>
    project.find(".".repeat(level) + path, file),
  );
  return module.source.includes(sign) || (isOwn && project.search(sign).length > 0);
}

function isWrittenTo({ node: { parent } }: Pick<Reference, "node">): boolean {
  if (parent?.kind === "subscript") return parent.fieldName === "left";
  return parent?.kind === "attribute" && /\.(update|setdefault)$/.test(parent.text);
}

/** Whether the module gives its namespace away, as protobuf's generated code does, or writes to it. */
export function mayAddGlobals(module: PythonModule): boolean {
  if (/\bglobal_enum\b|\bsetattr\(\s*(sys\.)?modules\[__name__\]/.test(module.source)) return true;
  return module.references.some(({ name, node, variable, scope }) => {
    if (variable || node.fieldName !== "function") return false;
    const isAtTop = scope.kind === "module";
    if (name === "exec") {
      const target = node.nextSibling?.namedChildren.slice(1).at(-1);
      return target ? target.text === "globals()" : isAtTop;
    }
    if (name !== "globals" && !(isAtTop && /^(locals|vars)\(\)$/.test(node.parent?.text ?? "")))
      return false;
    const use = node.parent?.parent;
    if (node.parent && isWrittenTo({ node: node.parent })) return true;
    const alias = use?.kind === "assignment" ? use.field("left")?.text : undefined;
    if (alias && scope.variables.get(alias)?.references.some(isWrittenTo)) return true;
    // In a function, it is mostly handed to `eval` or a timer, which only read it.
    return isAtTop && /^(argument_list|keyword_argument|assignment)$/.test(use?.kind ?? "");
  });
}

/** Whether a page includes the file among other code, or a test runs it with names of its own. */
function isPiece({ module, context, file, project }: RuleRun): boolean {
  if (context.sourceKind !== "module" || /(^|[/\\])conf(test)?\.py$/.test(file)) return false;
  if (module.source.includes("__main__")) return false;
  const isInput = context.isTest && !/\bdef test|TestCase/.test(module.source);
  const isListing = !context.folderHasInit && /^docs?(\.|$)/.test(context.package ?? "");
  return !!(isInput || isListing) && project.importers(file).length === 0;
}

import type { PythonModule, Reference, RuleRun } from "@pyvet/core";
import { catchTest, isInFolder } from "./guards.js";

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
  const { module, context, file, project } = run;
  if (hosts.some(([names, isHosted]) => names.test(name) && isHosted(run))) return true;
  // Loading a submodule makes it a name of its package.
  const isSubmodule = ({ module: path, level }: PythonModule["imports"][number]): boolean =>
    `${path}.`.startsWith(level === 1 ? `${name}.` : `${context.package}.${name}.`);
  if (/__init__\.pyi?$/.test(file) && module.imports.some(isSubmodule)) return true;
  // SQLAlchemy looks a quoted class up among all the models.
  if (node.kind === "string" && /^(\w+\.)?\w*Mapped\[/.test(outerType(node))) return true;
  if (!isInFolder(run)) return false;
  const isTranslator = /^(_|n?p?gettext)$/.test(name);
  return project.search(isTranslator ? "gettext" : "builtins").some((other) => {
    const added = project.module(other)?.once(addedBuiltins);
    return added?.has(name) || (isTranslator && added?.has("_"));
  });
}

function outerType(node: Reference["node"]): string {
  return node.closest("assignment")?.field("type")?.text ?? "";
}

function addedBuiltins({ source }: PythonModule): Set<string> {
  const settings = source.matchAll(
    /builtins_*(?:\.(\w+) *=(?!=)|(?:\.__dict__)?\[["'](\w+)["']\] *=(?!=)|, *["'](\w+)["'], )/g,
  );
  const names = new Set([...settings].map((found) => found[1] ?? found[2] ?? found[3] ?? ""));
  if (/gettext\.(install|translation)\(/.test(source) && /\.install\(/.test(source)) names.add("_");
  return names;
}

/** Whether an undefined name may well be meant: as a test's way to fail, or in a piece of a program. */
export function mayBeMeant({ node }: Reference, run: RuleRun): boolean {
  const { module, context, file } = run;
  if (!isInFolder(run)) return false;
  const line = module.lineText(module.position(node.start).line);
  if (/#\s*(type|pyright|ty):\s*ignore/.test(line)) return true;
  if (context.isTest && node.parent?.kind === "expression_statement") return true;
  if (context.isTest && catchTest(/\bException\b/)(node)) return true;
  if (context.folderHasInit !== false || context.sourceKind !== "module") return false;
  // A page includes such a file, or a test runs it with names of its own.
  if (/^docs?(\.|$)/.test(context.package ?? "")) {
    return !/(^|[/\\])conf\.py$/.test(file) && !module.source.includes("__main__");
  }
  return !!context.isTest && module.imports.length === 0 && !/\bdef test/.test(module.source);
}

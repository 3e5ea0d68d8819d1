import {
  type Import,
  mayBeUsedUnseen,
  type RuleRun,
  type Scope,
  standardModules,
} from "@pyvet/core";
import { exposesNames } from "./guards.js";

/** Standard modules that do something when they are loaded. */
const acting =
  /^(__hello__|__phello__|_\w+|antigravity|distutils|encodings|idlelib|readline|rlcompleter|site|test|this|turtledemo)$/;
/** Standard modules that a build or a platform may lack, so that importing one can be a test. */
const optional =
  /^(bz2|ctypes|curses|dbm|fcntl|grp|lzma|msvcrt|posix|pty|pwd|resource|sqlite3|ssl|termios|tkinter|winreg|winsound|zlib)$/;

/** What libraries' manuals say to import, so that it adds itself to another library. */
const registering =
  /^(mpl_toolkits\.mplot3d\.(Axes3D|axes3d)|sklearn\.experimental\..*|janitor|rioxarray|cf_xarray|pint_(pandas|xarray)|hdf5plugin|scienceplots|pillow_avif|tensorflow_text|swifter)$/;
const reason =
  /regist|side.?effect|\bneed|requir|export|compat|ensure|patch|\bkeep|unused|\bused\b|\bso\b|enable|accessible|available|expose|doctest|fixture|noinspection/i;

/** Whether an import that this code never reads can go with nothing the worse for it. */
export function isNeedless(entry: Import, run: RuleRun): boolean {
  const { binding, statement } = entry;
  if (!binding || !isInert(entry, run) || mayBeUsedUnseen(binding, run)) return false;
  if (statement.closest("try_statement", "with_statement")) return false;
  if (binding.variable.scope.kind !== "module") return !optional.test(entry.module);
  // Imports that differ by version or platform are usually made for other modules.
  if (statement.parent?.kind !== "module") return false;
  return !(entry.member && run.module.once(onlyImports));
}

/** Whether an import that this code never reads looks as if it were made for something else. */
export function mayBeForEffect(entry: Import, run: RuleRun): boolean {
  const { module: path, level, member, alias, binding, scope, statement } = entry;
  const { module, context, file } = run;
  const [top = ""] = path.split(".");
  // A module of compatible names, or of nothing but imports, passes them on.
  const isFacade =
    /compat\w*\.pyi?$/.test(file) ||
    (!!member && module.once(onlyImports) && (context.folderHasInit || isImported(run)));
  if (isFacade || isExplained(entry, module)) return true;
  if (registering.test(entry.qualifiedName)) return true;
  // After `from unittest import mock`, the code can write `unittest.mock.patch`.
  if (member && module.once(dottedOwners).has(entry.qualifiedName)) return true;
  if (level === 0 && standardModules(module.target).has(top)) return acting.test(top);
  // It shows a type checker what the other branch loads in its own way.
  const isTwin = binding?.variable.bindings.some(({ kind }) => kind === "assignment");
  if (isTwin && statement.closest("if_statement")) return true;
  // A library that can work with several others takes the one that is loaded already, and a
  // module that picks one of them passes its names on.
  if (!alias && scope.kind === "module" && isChosen(entry)) return true;
  // Sphinx reads its settings and hooks from the names of a conf.py.
  const isSetting = /^(setup|linkcode_resolve|version|release|project|author|copyright)$/;
  if (/(^|[/\\])conf\.py$/.test(file) && member && isSetting.test(binding?.name ?? "")) return true;
  // pytest finds a fixture by its name, in a conftest.py or where a test asks for it.
  if (/(^|[/\\])conftest\.py$/.test(file) && member && /^[a-z]/.test(member)) return true;
  if (context.isTest && module.once(parameterNames).has(binding?.name ?? "")) return true;
  // Django's apps load their signals so, and a function may only try whether a module is there.
  if (scope.name === "ready" || statement.closest("try_statement", "with_statement")) return true;
  // A program may put its package's own folder on the path.
  const isFound = [top, `.${top}`].some((name) => run.project.find(name, file));
  const isOwn = level > 0 || context.firstParty?.includes(top) || isFound;
  if (!member) return !alias && (!!isOwn || path.includes("."));
  return !!isOwn && ((level > 0 && path === "") || !!run.project.find(entry.qualifiedName, file));
}

/** Whether a condition decides, while the program runs, if an import is made. */
function isChosen({ statement }: Import): boolean {
  const condition = statement.closest("if_statement")?.field("condition");
  return !!condition && !/TYPE_CHECKING|__name__|^False$/.test(condition.text);
}

function isImported({ project, file }: RuleRun): boolean {
  return project.importers(file).length > 0;
}

/** Whether a comment beside an import says why it is there. */
function isExplained({ node }: Import, module: RuleRun["module"]): boolean {
  const comment = /#.*/.exec(module.lineText(module.position(node.end).line))?.[0] ?? "";
  return reason.test(comment) && !/\b(todo|fixme)\b/i.test(comment);
}

/** Whether another file of the project takes an imported name from this one. */
export function isPassedOn({ binding }: Import, { project, file }: RuleRun): boolean {
  if (binding?.variable.scope.kind !== "module") return false;
  const { name, variable } = binding;
  const goesWithStar = !name.startsWith("_") && !variable.scope.variables.has("__all__");
  return project.importers(file, name).some((other) => {
    const module = project.module(other);
    const isTaken = (path: string): boolean => {
      const owner =
        path.endsWith(`.${name}`) && path.slice(0, -name.length).replace(/(?<=\w)\.$/, "");
      return !!owner && project.find(owner, other) === file;
    };
    if (!module) return false;
    const isImported = module.imports.some(({ member, qualifiedName }) =>
      member === "*"
        ? goesWithStar &&
          isTaken(qualifiedName.replace(/\*$/, name)) &&
          module.once(unboundNames).has(name)
        : member && isTaken(qualifiedName),
    );
    return isImported || [...module.once(dottedNames)].some(isTaken);
  });
}

/** Whether another file names an import in a string, as `mock.patch("shop.cart.time")` does. */
export function isNamedInText({ binding }: Import, { project, file, context }: RuleRun): boolean {
  const stem = /(\w+)\.pyi?$/.exec(file)?.[1];
  if (binding?.variable.scope.kind !== "module" || !context.package || !stem) return false;
  const path = `${context.package}.${stem}.${binding.name}`;
  const isNamed = ({ text }: { text: string }): boolean => `${text}.`.startsWith(`${path}.`);
  return project
    .importers(file, path)
    .some((other) => project.module(other)?.nodesOfKind("string_content").some(isNamed));
}

/** Whether code that is written as text uses an imported name: a doctest, or what `eval` runs. */
export function isUsedInText({ binding, statement }: Import, { module }: RuleRun): boolean {
  const name = binding?.name ?? "";
  if (module.once(namesInText).has(name)) return true;
  const scope = binding?.variable.scope;
  if (scope && module.once(lentScopes).has(scope)) return true;
  if (scope?.kind === "function" && exposesNames(scope, ["eval", "exec"])) return true;
  const isForTypes = statement
    .closest("if_statement")
    ?.field("condition")
    ?.text.endsWith("TYPE_CHECKING");
  return !!isForTypes && module.once(wordsInStrings).has(name);
}

/** The scopes that hand all their names to a call, as to `eval` or to a suite of doctest files. */
function lentScopes({ references, moduleScope }: RuleRun["module"]): Set<Scope> {
  const lendings = references.filter(
    ({ name, variable, node }) =>
      /^(globals|locals|vars)$/.test(name) &&
      !variable &&
      node.parent?.text === `${name}()` &&
      /^(argument_list|keyword_argument|dictionary_splat)$/.test(node.parent.parent?.kind ?? ""),
  );
  return new Set(lendings.map(({ name, scope }) => (name === "globals" ? moduleScope : scope)));
}

function wordsInStrings(module: RuleRun["module"]): Set<string> {
  return new Set(module.nodesOfKind("string_content").flatMap(({ text }) => text.split(/\W+/)));
}

const generic =
  /(^|\.)(list|dict|(frozen)?set|tuple|type|Callable|Iter\w+|Sequence|Mapping|assert_type|ForwardRef)$/;

function namesInText(module: RuleRun["module"]): Set<string> {
  const examples = module
    .nodesOfKind("string")
    .flatMap(({ text }) => (text.includes(">>>") && text.match(/(?:>>>|\.\.\.) .*/g)) || []);
  const evaluated = module.references
    .filter(({ name, variable }) => !variable && /^(eval|exec)$/.test(name))
    .flatMap(({ node }) => node.parent?.field("arguments")?.descendants("string_content") ?? [])
    .map(({ text }) => text);
  // Outside an annotation, as in `Rows = list["Row"]`, only a type checker reads a quoted type.
  const types = module
    .nodesOfKind("string_content")
    .filter((node) => generic.test(node.closest("subscript", "call")?.firstChild?.text ?? ""))
    .map(({ text }) => text);
  const code = [...examples, ...evaluated, ...types].filter((line) => !/\bimport\b/.test(line));
  return new Set(code.flatMap((line) => line.match(/(?<![\w.])\w+/g) ?? []));
}

function unboundNames({ references }: RuleRun["module"]): Set<string> {
  return new Set(references.filter(({ variable }) => !variable).map(({ name }) => name));
}

function parameterNames({ bindings }: RuleRun["module"]): Set<string> {
  return new Set(bindings.filter(({ kind }) => kind === "parameter").map(({ name }) => name));
}

/** Loading any other module may register, patch or configure something, or give pytest a fixture. */
function isInert({ module: path, level, member, alias }: Import, run: RuleRun): boolean {
  const [top = ""] = path.split(".");
  if (level > 0 || acting.test(top) || run.context.firstParty?.includes(top)) return false;
  if (top !== "typing_extensions" && !standardModules(run.module.target).has(top)) return false;
  // Loading a submodule makes it an attribute of its package, for every module.
  if (!member) return !path.includes(".") || (!!alias && !isSpelt(path, run));
  return !isSpelt(path.includes(".") ? path : `${path}.${member}`, run);
}

function isSpelt(path: string, { module }: RuleRun): boolean {
  return module.once(dottedNames).has(path);
}

function dottedNames(module: RuleRun["module"]): Set<string> {
  return new Set(module.nodesOfKind("attribute").flatMap((node) => module.resolve(node)));
}

function dottedOwners(module: RuleRun["module"]): Set<string> {
  const owners = module.nodesOfKind("attribute").flatMap((node) => node.field("object") ?? []);
  return new Set(owners.flatMap((node) => (node.kind === "attribute" ? module.resolve(node) : [])));
}

/** A module that does nothing else is there to pass its imports on, maybe to another project. */
function onlyImports({ root }: RuleRun["module"]): boolean {
  return root.namedChildren.every(
    ({ kind, firstChild }) =>
      /import_|^(try|if)_|comment/.test(kind) || firstChild?.kind === "string",
  );
}

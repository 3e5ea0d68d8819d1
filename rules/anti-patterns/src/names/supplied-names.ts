import { dirname, join, resolve } from "node:path";
import { type PythonModule, type Reference, type RuleRun, standardModules } from "@pyvet/core";

/** So many files do not all forget one name. */
const LEAST_FILES = 3;
const MOST_FILES_READ = 40;
const MOST_NAMES = 20;

/** Names that many files do get wrong alike. Some were builtins in Python 2. */
const commonSlips =
  /^(self|cls|np|pd|plt|Any|Optional|Union|List|Dict|Tuple|Set|Callable|Path|basestring|cmp|execfile|long|raw_input|reduce|reload|unichr|unicode|xrange)$/;

/** What a host supplies is an object to work with, a function or a constant. */
function looksSupplied({ name, node }: Reference): boolean {
  return (
    /^(attribute|call|subscript|decorator)$/.test(node.parent?.kind ?? "") ||
    /^[A-Z][A-Z\d_]+$/.test(name)
  );
}

function undefinedNames(module: PythonModule): Set<string> {
  const isMissing = (use: Reference): boolean =>
    !use.variable &&
    use.kind === "read" &&
    looksSupplied(use) &&
    !use.inAnnotation &&
    !module.isDefined(use);
  return new Set(module.references.filter(isMissing).map(({ name }) => name));
}

function withoutProse({ source }: PythonModule): string {
  return source.replace(/"""[\s\S]*?"""|#.*|"[^"\n]*"|'[^'\n]*'/g, "");
}

/** The text rules out most files, and is far quicker to read than their trees. */
function lacks(module: PythonModule | undefined, name: string): boolean {
  if (!module) return false;
  const word = String.raw`(?<![\w.])${name}\b`;
  const code = module.once(withoutProse);
  const binding = String.raw`\b(import .*|def |class |as |for )${word}|${word} ?=[^=]|import \*`;
  const mayLack = new RegExp(word).test(code) && !new RegExp(binding).test(code);
  return mayLack && module.once(undefinedNames).has(name);
}

/** Makes a test of whether several files read a name that none binds, so that something must supply it. */
export function sharedNameTest({ module, file, project }: RuleRun): (name: string) => boolean {
  const known = new Map<string, boolean>();
  const isNear = (other: string): number => Number(dirname(other) === dirname(file));
  const isShared = (name: string): boolean => {
    if (commonSlips.test(name) || standardModules(module.target).has(name)) return false;
    const others = project.search(name).filter((other) => other !== file);
    let files = 1;
    return others
      .sort((one, other) => isNear(other) - isNear(one))
      .slice(0, MOST_FILES_READ)
      .some((other) => lacks(project.module(other), name) && ++files >= LEAST_FILES);
  };
  return (name) => {
    if (!known.has(name) && known.size < MOST_NAMES) known.set(name, isShared(name));
    return known.get(name) ?? false;
  };
}

/** What a `__builtins__.pyi` declares for its folder and those below, as Pyright reads it. */
export function declaredBuiltins({ file, project }: RuleRun): Set<string> {
  const names = new Set<string>();
  for (let at = resolve(file); at !== dirname(at); at = dirname(at)) {
    const stub = project.module(join(dirname(at), "__builtins__.pyi"));
    for (const { name, kind, scope } of stub?.bindings ?? []) {
      if (scope.kind === "module" && kind !== "import") names.add(name);
    }
  }
  return names;
}

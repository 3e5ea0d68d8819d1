import {
  type CheckContext,
  nameOf,
  type PythonModule,
  type SyntaxNode,
  standardModules,
} from "@pyvet/core";

/** Libraries that add nothing to each other's classes and modules. */
const dataLibraries = /^(pandas|numpy|scipy|matplotlib|seaborn|sklearn|statsmodels)(\.|$)/;

interface Extensions {
  /** Whether the code loads or calls something that may add any member, as tqdm does to pandas. */
  readonly isOpen: boolean;
  /** The attributes that the code assigns, on any object. */
  readonly assigned: ReadonlySet<string>;
}

/** What the code may add to the libraries that it uses. */
export function extensionsOf(module: PythonModule): Extensions {
  return module.once(findExtensions);
}

function findExtensions(module: PythonModule): Extensions {
  const standard = standardModules(module.target);
  const isForeign = (name: string): boolean =>
    !dataLibraries.test(name) && !standard.has(name.split(".")[0] as string);
  const targets = module.nodesOfKind("attribute").filter(isAssigned);
  return {
    isOpen:
      module.imports.some((entry) => isForeign(entry.module)) ||
      /\bsetattr\b|\bregister_\w+_accessor\b/.test(module.source),
    assigned: new Set(targets.map((node) => nameOf(node.field("attribute") ?? node))),
  };
}

function isAssigned({ parent, fieldName }: SyntaxNode): boolean {
  return parent?.kind === "pattern_list" || (parent?.kind === "assignment" && fieldName === "left");
}

/** Whether a pandas class has a member; undefined if that cannot be told. */
export function isKnownMember(
  { module, context }: { module: PythonModule; context: CheckContext },
  type: string,
  name: string,
): boolean | undefined {
  const members = context.members?.[type];
  if (!members || members.includes(name)) return members && true;
  const { isOpen, assigned } = extensionsOf(module);
  return isOpen || assigned.has(name) || name.startsWith("_") ? undefined : false;
}

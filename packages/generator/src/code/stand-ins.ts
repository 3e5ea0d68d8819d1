import type { CheckContext, Edit, PythonModule, SyntaxNode } from "@pyvet/core";

/** A repair that needs no model. */
export interface Mending {
  edits: Edit[];
  change: string;
}

const makesTable = /^(pandas\.(read_\w+|DataFrame(\.from_\w+)?)|seaborn\.load_dataset)$/;

/**
 * Models often begin by making up the table that they were given, or by reading it from a file
 * that is not there. The first would give a wrong answer in silence, so the statement goes.
 */
export function dropStandIns(module: PythonModule, context: CheckContext): Mending[] {
  const { variables = {}, files = [] } = context;
  const reads = module.references.filter(
    ({ name, mayBeUnbound, variable }) =>
      Object.hasOwn(variables, name) && (!variable || mayBeUnbound),
  );
  const firstRead = Math.min(...reads.map(({ node }) => node.start));

  return module.bindings.flatMap(({ name, declaration, value }) => {
    const statement = declaration.parent;
    const alone = statement?.parent === module.root && statement.nextSibling?.kind !== ";";
    if (variables[name]?.kind !== "table" || !alone || statement.end > firstRead) return [];
    if (files.length > 0 || !value || declaration.field("right") !== value) return [];
    const named = module.bindings.find((other) => other.name === value.text)?.value;
    const standIn = standInOf(module, named ?? value);
    if (!standIn) return [];
    if (!named && standIn !== value) {
      const edit = { start: standIn.start, end: standIn.end, text: name };
      return { edits: [edit], change: `Used the given table ${name} where another replaced it.` };
    }
    const edit = { start: statement.start, end: statement.end, text: "" };
    return { edits: [edit], change: `Removed a line that replaced the given table ${name}.` };
  });
}

/** The call that makes a table, at the head of a chain such as `read_csv(...).dropna()`. */
function standInOf(module: PythonModule, node: SyntaxNode): SyntaxNode | undefined {
  const callee = node.field("function");
  const inner = callee ?? node.field("object") ?? node.field("value");
  const deeper = inner && standInOf(module, inner);
  const [called = ""] = callee ? module.resolve(callee) : [];
  return deeper || (makesTable.test(called) ? node : undefined);
}

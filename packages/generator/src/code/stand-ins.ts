import type { CheckContext, Edit, PythonModule } from "@pyvet/core";

/** A repair that needs no model. */
export interface Mending {
  edits: Edit[];
  change: string;
}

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
    const isWhole = declaration.field("right") === value && value?.kind === "call";
    const callee = isWhole && value.field("function");
    const [called = ""] = callee ? module.resolve(callee) : [];
    const readsNothing = called.startsWith("pandas.read_") && files.length === 0;
    const madeUp = /^pandas\.DataFrame(\.from_\w+)?$/.test(called) && files.length === 0;
    if (!readsNothing && !madeUp) return [];
    const edit = { start: statement.start, end: statement.end, text: "" };
    return { edits: [edit], change: `Removed a line that replaced the given table ${name}.` };
  });
}

import ts from "typescript";

/**
 * Makes each statement of a module record its line. As for istanbul, an arrow function's
 * expression is a statement, and imports, types and function headings are not.
 * @param {string} source
 * @param {number} offset where this file's lines begin in the record
 * @param {string} record the file that has a byte for each line
 * @param {string} [name] Its ending tells whether the module has JSX.
 * @returns {{ code: string, lines: number[] }}
 */
export function markTypeScript(source, offset, record, name = "module.ts") {
  const file = ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true);
  /** @type {Set<number>} */
  const lines = new Set();
  let code = "";
  let copied = 0;
  /** @type {(position: number, text: string) => void} */
  const insert = (position, text) => {
    code += source.slice(copied, position) + text;
    copied = position;
  };
  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isModuleDeclaration(node)) return;
    const wrapper = wrapperOf(node);
    if (wrapper) {
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      lines.add(line);
      insert(node.getStart(), wrapper.before.replace("#", `globalThis.__ran?.(${offset + line})`));
    }
    ts.forEachChild(node, visit);
    if (wrapper) insert(node.end, wrapper.after);
  };
  ts.forEachChild(file, visit);
  return { code: recorder(record) + code + source.slice(copied), lines: [...lines] };
}

/** @param {ts.Node} node */
function wrapperOf(node) {
  const { parent } = node;
  if (ts.isArrowFunction(parent) && parent.body === node) {
    return ts.isBlock(node) ? undefined : { before: "(#, ", after: ")" };
  }
  const { FirstStatement, LastStatement } = ts.SyntaxKind;
  if (node.kind < FirstStatement || node.kind > LastStatement) return undefined;
  if (ts.isLabeledStatement(parent)) return undefined;
  const isAmbient = ts.isVariableStatement(node) && node.getText().startsWith("declare ");
  if (isAmbient) return undefined;
  return "statements" in parent ? { before: "#; ", after: "" } : { before: "{ #; ", after: " }" };
}

/**
 * Writes at once, since many processes end by a signal. An isolate records nothing.
 * @param {string} record
 */
function recorder(record) {
  return `globalThis.__ran ??= ((fs) => {
    if (!fs) return undefined;
    const descriptor = fs.openSync(${JSON.stringify(record)}, "r+");
    const ran = fs.readFileSync(descriptor);
    return (at) => { if (!ran[at]) { ran[at] = 1; fs.writeSync(descriptor, ran, at, 1, at); } };
  })(globalThis.process?.getBuiltinModule?.("node:fs"));`.replaceAll(/\n */g, " ");
}

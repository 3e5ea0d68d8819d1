import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { devProgram } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { createAnalyzer } from "../analyzer.js";

// PYVET_ORACLE="PYTHON STEP [FOLDER]" makes a longer run.
const [python, ...sample] = process.env.PYVET_ORACLE?.split(" ") ?? [devProgram("test"), "25"];
const script = fileURLToPath(new URL("../oracle/describe.py", import.meta.url));

/** Since Python 3.12, symtable lists a comprehension's names in the scope around it. */
function comprehensionNames(scope) {
  return scope.children
    .filter(({ kind }) => kind === "comprehension")
    .flatMap((child) => [...child.variables.keys(), ...comprehensionNames(child)]);
}

function* disagreements(module, expected) {
  const waiting = new Map();
  for (const scope of module.scopes.toSorted((a, b) => a.node.id - b.node.id)) {
    if (scope.kind === "comprehension" || scope.kind === "type") continue;
    const line = module.position(scope.node.start).line;
    const key = scope.kind === "module" ? "top:0" : `${scope.name ?? "lambda"}:${line}`;
    waiting.set(key, [...(waiting.get(key) ?? []), scope]);
  }
  for (const { name, line, kind, locals, globals, free } of expected) {
    const found = waiting.get(`${name}:${line}`) ?? [];
    if (found.length === 0 && name !== "lambda") yield `no scope ${name}:${line}`;
    if (found.length !== 1) continue;
    const [scope] = found;
    const inlined = [...comprehensionNames(scope), "__type_params__"];
    const own = kind === "module" ? [...locals, ...globals] : locals;
    for (const local of locals) {
      if (!scope.variables.has(local) && !inlined.includes(local)) yield `${name}: lacks ${local}`;
    }
    for (const local of scope.variables.keys()) {
      if (!own.includes(local)) yield `${name}:${line}: ${local} is not local`;
    }
    for (const { name: used, kind: use, variable } of scope.references) {
      if (use !== "read" || used.startsWith("__") || inlined.includes(used)) continue;
      const isGlobal = !variable || variable.scope.kind === "module";
      const isFree = !isGlobal && variable.scope !== scope;
      if ((globals.includes(used) && !isGlobal) || (free.includes(used) && !isFree)) {
        yield `${name}:${line}: ${used} is in the wrong scope`;
      }
    }
  }
}

test("scopes, calls and names agree with CPython on its standard library", async () => {
  const analyzer = await createAnalyzer();
  const files = JSON.parse(execFileSync(python, [script, ...sample], { maxBuffer: 1e9 }));
  expect(files.length).toBeGreaterThan(20);
  const faults = [];
  for (const { path, scopes, calls, reads } of files) {
    const module = analyzer.analyze(readFileSync(path, "utf8"));
    const found = [...disagreements(module, scopes)];
    if (module.hasErrorNodes) found.push("error nodes");
    if (module.nodesOfKind("call").length !== calls) found.push("another number of calls");
    const names = module.references
      .filter(({ kind, node }) => kind === "read" && !module.bindingOf(node))
      .map(({ name }) => name);
    if (names.sort().join() !== reads.sort().join()) found.push("other names are read");
    faults.push(...found.map((fault) => `${path}: ${fault}`));
  }
  expect(faults).toEqual([]);
}, 600_000);

import { describe, expect, it } from "vitest";
import { extractTypeAnnotations, getFunctionDependencies, type Signature } from "../src/index.js";
import { signatureOf } from "../src/parsing/signature.js";
import { parse } from "../src/source.js";
import { askOracle, packageFolder, sampleFiles } from "./corpus.js";

interface Described {
  functions: Signature[];
  variables: object[];
  scopes: Record<string, { locals: string[]; globals: string[]; used: string[]; inHeader: string }>;
}

const files = ["asyncio", "pandas", "_pytest", "mypy", "pip"].flatMap((name) =>
  sampleFiles(packageFolder("test", name), 4),
);
const answers = askOracle<Described>(
  "describe",
  files.map(({ path }) => path),
);

// ast leaves out the parentheses around an expression, and symtable mangles private names.
const bare = (value: unknown) =>
  JSON.parse(JSON.stringify(value), (key, text) => {
    if (key === "docstring") return text.replace(/ +$/gm, "").trim();
    return /type$|default/i.test(key) && typeof text === "string"
      ? text.replace(/^[(\s]+|[)\s]+$/g, "")
      : text;
  });
const unmangled = (names: string[]) =>
  names.map((name) => name.replace(/^_[A-Z]\w*?(?=__[a-z])/, "")).sort();

describe.each(files.map((file, index) => ({ ...file, ...(answers[index] as Described) })))(
  "$path",
  ({ code, functions, variables, scopes }) => {
    it("has the signatures and annotations that ast finds", () => {
      const module = parse(code);
      const own = module
        .nodesOfKind("function_definition")
        .map((node) => signatureOf(module, node));
      expect(bare(own)).toEqual(bare(functions));
      const annotations = extractTypeAnnotations(code);
      expect(bare(annotations.variables)).toEqual(bare(variables));
      expect(bare(annotations.functions)).toEqual(
        bare(
          functions.map(({ name, parameters, returnType }) => ({ name, parameters, returnType })),
        ),
      );
    });

    it("has the scopes that symtable finds", () => {
      const some = Object.entries(scopes).filter(
        (_, at, all) => at % Math.ceil(all.length / 5) === 0,
      );
      for (const [name, { locals, globals, used, inHeader }] of some) {
        const { localsDefined, globalsUsed } = getFunctionDependencies(code, name);
        expect(localsDefined, name).toEqual(unmangled(locals));
        expect(globalsUsed, name).toEqual(expect.arrayContaining(globals));
        const extra = globalsUsed.filter(
          (it) => !unmangled(used).includes(it) && !inHeader.includes(it),
        );
        expect(extra, name).toEqual([]);
      }
    });
  },
);

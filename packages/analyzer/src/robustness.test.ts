import { fuzzRuns } from "@pyvet/testkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createAnalyzer } from "./analyzer.js";

/** Asks for everything that is worked out lazily. */
function exhaust(module) {
  for (const reference of module.references) module.isDefined(reference);
  for (const binding of module.bindings) expect(binding.references).toBeDefined();
  for (let id = 0; id < module.nodeCount; id++) {
    const node = module.node(id);
    module.resolve(node);
    module.scopeOf(node);
    module.stringValue(node);
    if (module.nodeCount < 500) module.valuesOf(node);
  }
  return module;
}

const pieces = `
  a b eval type match case print def class lambda if elif else for while in try except finally with
  as import from global nonlocal del return break continue yield await not and __all__ ( ) [ ] { }
  : = := += , . * ** -> @ ' " f" ''' # \\ 1 😀 ;
`
  .trim()
  .split(/\s+/)
  .concat(" ", " ", " ", "\n", "\n  ", "\r", "\t", "\0", "\uFEFF", "\uD800");

const n = 4_000;
const lines = (make) => Array.from({ length: n }, (_, index) => make(index)).join("\n");
const indented = (depth) =>
  Array.from({ length: depth }, (_, index) => `${" ".repeat(index)}if 'a':`).join("\n");

describe.each(["native", "wasm"])("the %s build", async (backend) => {
  const analyzer = await createAnalyzer({ backend });

  test("never throws, whatever the text", () => {
    const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" });
    const text = fc.oneof(
      soup.map((items) => items.join("")),
      soup.map((items) => items.join(" ")),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(text, (source) => {
        const module = exhaust(analyzer.analyze(source));
        expect(module.root.end).toBeLessThanOrEqual(source.length);
        if (!module.syntaxError) expect(module.hasErrorNodes).toBe(false);
      }),
      { numRuns: fuzzRuns(400) },
    );
  }, 600_000);

  test.each([
    ["sums", `a${" + a".repeat(n)}`],
    ["attributes", `eval${".a".repeat(4 * n)}`],
    ["calls", `a${"('b').c".repeat(n)}`],
    ["conditions", `${"a if b else ".repeat(n)}c`],
    ["or", `a${" or a".repeat(n)}`],
    ["assignments", `${"a = ".repeat(n)}1`],
    ["brackets", `${"[(".repeat(n)}a${",)]".repeat(n)} = b`],
    ["lambdas", `${"lambda: ".repeat(n)}a`],
    ["elif", `if a: b = 1\n${lines(() => "elif a: b = 2")}\nb`],
    ["aliases", `a0 = eval\n${lines((i) => `a${i + 1} = a${i}`)}`],
    ["members", `import a\n${lines(() => "a = a.b if c else a.d")}`],
    ["blocks", `${indented(700)} pass`],
    ["blocks by tabs", `${indented(700).replaceAll("        ", "\t")} pass`],
    ["blocks by continuations", `${indented(600).replaceAll(" ".repeat(20), "$&\\\n")} pass`],
    ["f-strings", `${"f'{".repeat(1500)}a${"}'".repeat(1500)}`],
  ])(
    "takes deep or long %s",
    (_, source) => {
      expect(exhaust(analyzer.analyze(source)).root.kind).toMatch(/module|ERROR/);
    },
    30_000,
  );
});

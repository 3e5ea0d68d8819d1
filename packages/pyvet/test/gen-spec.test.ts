import { existsSync, readFileSync } from "node:fs";
import { runPyvet, startChatServer, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { enforcers, startEnforcer } from "./providers.js";

const cases = (...pairs) =>
  JSON.stringify({
    cases: pairs.map(([n, returns]) => ({ id: `n${n}`, inputs: { n }, outcome: { returns } })),
  });
const files = {
  "my lib/tax.py": "def taxed(n: int, *, rates) -> int:\n    return n * rates['tax']\n",
  "fixtures.yml": "fixtures:\n  rates: {cls: dict, kwargs: {tax: 2}}\n",
};

function commandIn({ path: cwd }, { baseUrl }) {
  const flags = ["--fixtures", "fixtures.yml", "--model", "m", "--base-url", baseUrl];
  return (...args) => runPyvet(args[0] === "gen" ? [...args, ...flags] : args, { cwd });
}

test("gen evals writes a spec that eval runs and mutates, and replaces it only by force", async () => {
  using folder = tempFolder(files);
  await using server = await startChatServer(cases([3, 6]), cases([3, 6], [1, 5]));
  const pyvet = commandIn(folder, server);
  const gen = ["gen", "evals", "my lib/tax.py:taxed"];
  const first = await pyvet(...gen, "--format", "json");
  expect(first.status).toBe(0);
  expect(JSON.parse(first.stdout)).toMatchObject({
    file: "taxed_evals.yml",
    mutation: { score: 1 },
  });
  const run = await pyvet("eval", "taxed_evals.yml", "--mutate", "--format", "json");
  expect(JSON.parse(run.stdout).summary.mutation).toMatchObject({ total: 3, killed: 3, score: 1 });

  expect(await pyvet(...gen)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(server.requests).toHaveLength(1);
  const forced = await pyvet(...gen, "--force");
  expect(forced.status).toBe(1);
  expect(forced.stdout).toContain("the spec says that taxed(n=1) returns 5, but it returned 2");
  expect(readFileSync(folder.file("taxed_evals.yml"), "utf8")).toContain("expected: 5");
});

test("gen tdd writes code and its spec, and never saves refused code", async () => {
  using folder = tempFolder(files);
  const spec = cases([3, 6], [4, 8]);
  const refused = "def taxed(n, *, rates):\n    return eval(n)";
  await using server = await startChatServer(spec, refused, spec, files["my lib/tax.py"]);
  const pyvet = commandIn(folder, server);
  const gen = [
    "gen",
    "tdd",
    "Applies the tax",
    "--signature",
    "taxed(n, *, rates)",
    "--out",
    "lib/t.py",
  ];
  expect((await pyvet(...gen, "--max-retries", "0")).status).toBe(1);
  expect(existsSync(folder.file("lib/t.py"))).toBe(false);
  expect(await pyvet(...gen, "--force")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 of 2 cases pass"),
  });
  expect((await pyvet("eval", "taxed_evals.yml")).status).toBe(0);
});

test("gen tdd tests the code as the module that it will be", async () => {
  using folder = tempFolder({
    ...files,
    "src/shop/__init__.py": "",
    "src/shop/rates.py": "TAX = 2\n",
  });
  const code =
    "from .rates import TAX\n\n\ndef taxed(n: int, *, extra: int) -> int:\n    return n * TAX + extra";
  const spec = cases([3, 6], [4, 8]).replaceAll('{"n"', '{"extra":0,"n"');
  await using server = await startChatServer(spec, code);
  const pyvet = commandIn(folder, server);
  const signature = ["--signature", "taxed(n: int, *, extra: int)"];
  const made = await pyvet("gen", "tdd", "Taxes", ...signature, "--out", "src/shop/new.py");
  expect(made).toMatchObject({ status: 0 });
  expect(readFileSync(folder.file("taxed_evals.yml"), "utf8")).toMatch(/^shop.new.taxed:/);
  expect((await pyvet("eval", "taxed_evals.yml")).status).toBe(0);
});

test("gen evals covers a folder, goes on after a failure, and keeps the specs that exist", async () => {
  using folder = tempFolder({
    ...files,
    "src/shop/__init__.py": "",
    "src/shop/a.py": "import absent\ndef f(n): return n\ndef g(n): return n\n",
    "src/shop/b.py": "def twice(n: int): return 2 * n\ndef _own(n): return n\n",
    "src/shop/c.py": "class C:\n    def big(self, n: int): return n > 3\n",
    "src/shop/test_c.py": "def test_c(): assert True\n",
  });
  await using server = await startChatServer(cases([3, 6]), cases([9, true]));
  const pyvet = commandIn(folder, server);
  const { status, stdout, stderr } = await pyvet("gen", "evals", "src");
  expect(stderr).toContain("[4/4] shop.c.C.big");
  expect(stdout).toMatch(
    /No spec for shop.a.f, shop.a.g: .*absent.*Wrote 2 specs in evals: 2 passing.*100%/s,
  );
  expect(status).toBe(2);
  expect((await pyvet("eval", "evals")).status).toBe(0);
  expect(await pyvet("gen", "evals", "src/shop/b.py")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Kept 1 spec"),
  });
  expect(server.requests).toHaveLength(2);
});

test("eval --strengthen adds cases to the functions that it runs, and changes nothing else", async () => {
  const own = (name) => `m.${name}:   # mine\n  dataset:\n  - case: {input: 9, expected: yes}\n`;
  using folder = tempFolder({
    "m.py": "def f(n): return n > 3\ndef g(n): return n > 3\n",
    "spec.yml": `${own("f")}\n${own("g")}`,
  });
  const args = ["eval", "spec.yml", "--strengthen", "--filter", "f", "--min-score", "1"];
  const { status, stdout, stderr } = await runPyvet(args, { cwd: folder.path });
  expect(stderr).toMatch(/on 4 mutants.*\[1\/1\] m.f: searching.*checking the new cases/s);
  expect(stdout).toMatch(/Mutation score 100%.*Added 2 cases to spec.yml/s);
  expect(status).toBe(0);
  const lines = readFileSync(folder.file("spec.yml"), "utf8").split("\n");
  expect(lines.splice(3, 3)).toEqual([
    expect.stringContaining("# Recorded behaviour"),
    '  - case: { id: "recorded_1", input: 3, expected: false }',
    '  - case: { id: "recorded_2", input: 4, expected: true }',
  ]);
  expect(lines.join("\n")).toBe(`${own("f")}\n${own("g")}`);
});

test.each(
  Object.keys(enforcers).flatMap((model) => [
    [model, "def size(items):"],
    [model, "def size(items: dict[str, int]) -> int:"],
  ]),
)("gen evals needs one request to %s for %s", async (model, signature) => {
  using folder = tempFolder({ "size.py": `${signature}\n    return len(items)\n` });
  await using server = await startEnforcer(model, (isEmptied) => {
    const inputs = { items: isEmptied ? {} : { apples: 3 } };
    return JSON.stringify({ cases: [{ id: "one", inputs, outcome: { returns: 1 } }] });
  });
  const flags = ["--model", model, "--base-url", server.baseUrl];
  const run = await runPyvet(["gen", "evals", "size.py:size", ...flags], { cwd: folder.path });
  expect(run).toMatchObject({ status: 0 });
  expect(server.requests).toHaveLength(1);
  expect(readFileSync(folder.file("size_evals.yml"), "utf8")).toContain("apples");
});

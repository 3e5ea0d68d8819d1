import { existsSync, readFileSync } from "node:fs";
import { runPyvet, startChatServer, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";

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

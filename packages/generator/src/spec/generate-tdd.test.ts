import { createValidator } from "@pyvet/core";
import { createExecutor } from "@pyvet/executor";
import security from "@pyvet/rules-security";
import { afterAll, expect, test } from "vitest";
import { generateTdd } from "../index.js";
import { scriptedModel } from "../test.js";

const executor = await createExecutor();
afterAll(() => executor.close());
const validator = await createValidator({ packs: [security], profile: "analysis" });
const fixtures = {
  rates: { setup: "load", source: "def load():\n  return {'tax': 2}" },
  spare: { cls: "list" },
};
const design = JSON.stringify({
  name: "taxed",
  parameters: [
    { name: "n", type: "int" },
    { name: "rates", type: "dict" },
  ],
  returns: "int",
  fixtures: [],
});
const cases = JSON.stringify({
  cases: [1, 4321, 3].map((n) => ({ id: `c${n}`, inputs: { n }, outcome: { returns: 2 * n } })),
});
const code = (value, parameters = "n, *, rates") =>
  `def taxed(${parameters}):\n    return ${value}`;

async function tdd(attempts, options = {}) {
  const model = scriptedModel(...(options.signature ? [] : [design]), cases, ...attempts);
  const run = { executor, project: false };
  const result = await generateTdd("Applies the tax", {
    model,
    validator,
    fixtures,
    run,
    ...options,
  });
  return { ...result, prompts: model.prompts };
}

test("code is checked and repaired against a frozen spec, part of which it never sees", async () => {
  const right = code("n * rates['tax']");
  const attempts = [
    code("eval('n')"),
    code("n", "n, rates"),
    code("n + 1"),
    code("{1: 2, 3: 6}[n]"),
    right,
  ];
  const result = await tdd(attempts, { maxRetries: 4 });
  expect(result).toMatchObject({
    success: true,
    signature: "def taxed(n: int, *, rates) -> int",
    code: right,
    heldOut: ["c4321"],
    retryCount: 4,
    usage: { calls: 7 },
  });
  expect(result.prompts[0]).toContain("return {'tax': 2}");
  expect(result.prompts.at(-1)).toMatch(
    /Line 2: .*eval.*parameters must be exactly.*taxed\(n=3\) returns 6. But it returned 4.*fails 1 of the cases/s,
  );
  expect(result.prompts.join()).not.toMatch(/4321|8642|4322/);
  expect(result.yaml).toMatch(/^taxed.taxed:\n {2}fixture: \[rates\].*expected: 8642/ms);
  expect((await result.runner.run()).summary.passed).toBe(3);
});

test("without success it gives the nearest attempt, and stops when the model repeats itself", async () => {
  const result = await tdd([code("n + 1"), `import nothing_here\n${code("n")}`, code("0")]);
  expect(result).toMatchObject({ success: false, code: code("n + 1"), retryCount: 2 });
});

test("a signature that is given is kept, and its fixtures must be defined", async () => {
  const result = await tdd([code("2 * n", "n")], { signature: "taxed(n)" });
  expect(result).toMatchObject({ success: true, usage: { calls: 2 } });
  expect(result.yaml + result.prompts.join()).not.toMatch(/fixture/i);
  await expect(tdd([], { signature: "f(*, db)" })).rejects.toThrow("without the fixture db");
});

test("a case that the serializer refuses is left out before the spec is frozen", async () => {
  const source = "def small(n):\n  assert n < 10\n  return n";
  const serializers = { taxed: { schema: { n: "small" }, source } };
  const options = { signature: "taxed(n, *, rates)", serializers };
  const result = await tdd([code("n * rates['tax']")], options);
  expect(result).toMatchObject({ success: true, discarded: [{ id: "c4321" }], heldOut: ["c3"] });
});

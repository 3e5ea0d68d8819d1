import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { devProgram, sharedData } from "@pyvet/testkit";
import { describe, expect, test } from "vitest";
import { createRunner, loadSpec, parseSpec, toVowelJson } from "../src/index.js";
import { pythonFolder } from "../src/python-folder.js";
import { casesOf, sampleProject as project, useSandbox, verdictsOf } from "./harness.js";

const { options, runner } = useSandbox();
const scripts = fileURLToPath(new URL("vowel", import.meta.url));
const examples = sharedData("vowel-specs");

async function oracle(script: string, ...args: string[]) {
  const env = { PYTHONPATH: [project, pythonFolder].join(delimiter) };
  const command = ["-B", join(scripts, script), ...args];
  return JSON.parse((await promisify(execFile)(devProgram("vowel"), command, { env })).stdout);
}

test("the real vowel gives the same verdicts on every kind of check", async () => {
  const file = join(project, "agreed.yml");
  const ours = await createRunner(await loadSpec(file), options).run({ project });
  expect(verdictsOf(ours)).toEqual((await oracle("verdicts.py", file))[file]);
});

test("a type check agrees with pydantic, strict or not", async () => {
  const { count, disagreements } = await oracle("type_grid.py");
  // Here pyvet goes by isinstance.
  expect(disagreements).toEqual([
    "Decimal('2') as float, strict=True: pydantic True",
    "range(0, 2) as Sequence[int], strict=True: pydantic False",
  ]);
  expect(count).toBeGreaterThan(2000);
});

test.skipIf(!examples)(
  "vowel's own examples load, and get the verdicts that it gives",
  async () => {
    const names = readdirSync(examples).filter((name) => name.endsWith(".yml"));
    const specs = await Promise.all(names.map((name) => loadSpec(join(examples, name))));
    expect(specs.flatMap(({ blocks }) => blocks.flatMap(({ cases }) => cases))).toHaveLength(197);
    // These two name modules that vowel does not ship.
    const runnable = specs.filter(({ file }) => !/db_query|_judge\.yml/.test(file));
    const theirs = await oracle("verdicts.py", ...runnable.map(({ file }) => file));
    const fixtures = Object.fromEntries(
      ["tmp", "db", "config"].map((n) => [n, { setup: `make_${n}` }]),
    );
    const source = readFileSync(join(scripts, "shared_functions.py"), "utf8");
    const failed = [];
    for (const spec of runnable) {
      const ready = createRunner(spec, options).withSource(source).withFixtures(fixtures);
      const report = await ready.run({ ignoreDuration: true });
      expect(verdictsOf(report)).toEqual(theirs[spec.file]);
      failed.push(...casesOf(report).flatMap(({ id, passed }) => (passed ? [] : [id])));
    }
    // The last two expect an IndexError that only the original function happens to raise.
    expect(failed).toEqual(["triple_negative", "error_uppercase_color", "error_indexerror_8"]);
  },
);

// The exit code is tested with the command; isolation and a teardown of None, in recovery.test.ts.
describe("unlike vowel", () => {
  const run = (...cases: string[]) =>
    runner(`int: { dataset: [${cases.map((one) => `case: { ${one} }`)}] }`).run();
  const verdicts = async (...cases: string[]) => casesOf(await run(...cases)).map((c) => c.passed);

  test("an invalid block stops the run, and so does a misspelt evaluator", () => {
    const good = "len: { dataset: [case: { input: a }] }\n";
    expect(() => parseSpec(`${good}f: { dataset: [case: { inptu: 1 }] }`)).toThrow(":2: ");
    expect(() =>
      parseSpec(`${good}f: { evals: { A: { typ: int } }, dataset: [case: {}] }`),
    ).toThrow('"type"');
  });

  test("an expected null is compared", async () => {
    expect(await verdicts("input: 1, expected: null")).toEqual([false]);
  });

  test("cases with equal inputs all run", async () => {
    const cases = ["input: 1, expected: 1", "input: 1.0, expected: 2", "input: true, expected: 3"];
    expect(await verdicts(...cases)).toEqual([true, false, false]);
  });

  test("one case's `raises` does not excuse another's exception", async () => {
    expect(await verdicts("input: a, raises: ValueError", "input: b, type: int")).toEqual([
      true,
      false,
    ]);
  });

  test("a crashed case lowers the pass rate", async () => {
    expect(toVowelJson(await run("input: 1", "input: a"))).toMatchObject({
      summary: { all_passed: false, failed: 1, cases: { pass_rate: 0.5 } },
      results: [{ cases: [{ status: "passed" }, { status: "error", input: { input: "a" } }] }],
    });
  });

  test("`contains_input: false` is honoured", async () => {
    const spec =
      "str.lower: { evals: { A: { contains_input: false } }, dataset: [case: { input: A }, case: { input: a }] }";
    expect(casesOf(await runner(spec).run()).map(({ passed }) => passed)).toEqual([true, false]);
  });
});

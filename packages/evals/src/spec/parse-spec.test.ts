import { execFileSync } from "node:child_process";
import { devProgram, fuzzRuns, tempFolder } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { loadSpec, parseSpec } from "./parse-spec.js";
import { SpecError } from "./spec-error.js";

const good = "len:\n  dataset:\n    - case: {input: a}\n";
const withCase = (body: string) => `f:\n  dataset:\n    - case: ${body}`;
const withEvaluator = (body: string) => `${good}  evals:\n    Check: ${body}`;
const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

test.each([
  ["", 1, "no cases"],
  ["- a\n- b", 1, "no cases"],
  ["fixtures: {db: {cls: list}}", 1, "no cases"],
  [`${good}f:\n  dataset: []`, 5, '"f" has no cases'],
  [`${good}f:`, 4, '"f" has no cases'],
  [`${good}f:\n  datset:\n    - case: {}`, 5, 'Did you mean "dataset"'],
  [`${good}f:\n  tests:\n    - case: {input: &a 1}`, 5, 'no key "tests"'],
  [`${good}f:\n  - case: {input: 1}`, 4, 'below a key "dataset"'],
  [`${good}fixturs:\n  db: {cls: list}`, 4, 'Did you mean "fixtures"'],
  [`${good}evals:\n  A: {type: int}`, 4, "Indent it"],
  [`${good}${good}`, 4, "already a key, at line 1"],
  [`${good}---\n${good}`, 4, "one YAML document"],
  [withCase("{input: 1, expectd: 2}"), 3, 'Did you mean "expected"'],
  [withCase("\n      input: 1"), 3, "indented further"],
  [withCase("{input: 1, inputs: [1]}"), 3, "cannot be used together"],
  [withCase("{inputs: 1}"), 3, 'write "input"'],
  [withCase("\n        pattern: #a"), 4, "has no value"],
  [`\`\`\`yaml\n${good}\`\`\``, 1, "Remove the ```"],
  ["f:\n  evals:\u00a0a\n  dataset: []", 2, "no-break space"],
  [withCase("{match: a}"), 3, 'needs "raises"'],
  [withCase("{raises: true}"), 3, "names one exception"],
  [withCase("{raises: KeyError, expected: 1}"), 3, 'has no "expected"'],
  [withCase("{duration: 0}"), 3, "above 0"],
  [withCase("{input: 2023-02-29}"), 3, "not a valid timestamp"],
  [withCase("{input: !!python/object:os.system a}"), 3, "cannot be used here"],
  [withCase("{input: {[1]: 2}}"), 3, "cannot be a key"],
  [withCase("{input: &a [*a]}"), 3, "no complete &a"],
  [withCase("{input: 1"), 3, "not valid YAML"],
  [withEvaluator("{asertion: output}"), 5, 'Did you mean "assertion"'],
  [withEvaluator("{}"), 5, "checks nothing"],
  [withEvaluator("{type: int, assertion: output}"), 5, "Make it two"],
  [withEvaluator("{rubric: a, config: {base_url: b}}"), 5, 'no key "base_url"'],
  [`${good}fixtures:\n  db: {cls: list, scope: sesion}`, 5, 'Did you mean "session"'],
  [`${good}fixtures:\n  db: {args: []}`, 5, 'needs "setup"'],
])("%j is refused at line %i", (text, line, problem) => {
  expect(() => parseSpec(text)).toThrow(
    expect.objectContaining({ line, problem: expect.stringContaining(problem) }),
  );
});

test("what is too deep or too large is refused", () => {
  for (const depth of [200, 20_000]) {
    expect(() => parseSpec(withCase(`${"[".repeat(depth)}${"]".repeat(depth)}`))).toThrow("deep");
  }
  expect(() => parseSpec(["a0: &a0 x", ...bomb].join("\n"))).toThrow("aliases expand");
  expect(() => parseSpec("#".repeat(11 * 2 ** 20))).toThrow("10 MiB");
});

test("anchors and merge keys serve, and other keys are named in a warning", () => {
  const spec = parseSpec(
    `version: 1\nbase: &base {input: 1, expected: 2}\n${withCase("{<<: *base, expected: 3}")}`,
  );
  expect(spec.blocks).toMatchObject([{ cases: [{ input: "1", expected: "3" }] }]);
  expect(spec.warnings).toEqual(['<spec>:1: "version" has no dataset, so it is not run.']);
});

test.each(["{examples: [{input: 1}]}", "[{inputs: [1]}]"])("cases in %s are refused", (block) => {
  expect(() => parseSpec(`abs: ${block}\n${withCase("{input: 1}")}`)).toThrow("<spec>:1:");
});

test.each([
  ["{raises: KeyError, contains: a}", ['"contains" is not checked']],
  ["{raises: any, match: a}", ['"match" is not checked']],
  ["{raises: KeyError?, contains: a, match: a}", []],
  ["{raises: KeyError, duration: 5, expected: null}", []],
])("%s warns of %j", (fields, warnings) => {
  expect(parseSpec(withCase(fields)).warnings).toEqual(
    warnings.map((one) => expect.stringContaining(one)),
  );
});

test("a byte-order mark and CRLF change nothing, and another encoding is named", async () => {
  const text = withCase("\n        input: |\n          é\n          b\n");
  using folder = tempFolder({
    "a b.yml": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "old.yml": Buffer.from(text, "latin1"),
  });
  expect((await loadSpec(folder.file("a b.yml"))).blocks).toEqual(parseSpec(text).blocks);
  expect(parseSpec(text.replaceAll("\n", "\r"))).toEqual(parseSpec(text));
  await expect(loadSpec(folder.file("old.yml"))).rejects.toThrow("Save it as UTF-8");
});

test("any text gets a spec, or an error at one of its lines", () => {
  const words = `dataset case input inputs expected raises evals type rubric config fixtures fixture
    serializers schema cls scope duration include __proto__ constructor <<`.split(/\s+/);
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie("tree"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(...words), tie("tree"), { maxKeys: 3 }),
    ),
  }));
  const places = [withCase, withEvaluator, (body) => `${good}fixtures: {a: ${body}}`, String];
  const flow = tree.map((value) =>
    stringify(value, { collectionStyle: "flow", lineWidth: 0 }).trim(),
  );
  const marks = [
    ...":-?[]{},#|>'\"\t\n !%",
    "&a ",
    "*a",
    "!!int ",
    "!!set ",
    "0x_",
    "0_",
    ": ",
    "- ",
  ];
  const soup = fc.array(fc.constantFrom(...marks, ...words)).map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.constantFrom(...places), fc.oneof(flow, soup), (place, body) => {
      const text = place(body);
      try {
        expect(parseSpec(text).blocks.length).toBeGreaterThan(0);
      } catch (error) {
        if (!(error instanceof SpecError)) throw error;
        expect(error.line).toBeGreaterThan(0);
        expect(error.line).toBeLessThanOrEqual(text.split("\n").length);
      }
    }),
    { numRuns: fuzzRuns(1000) },
  );
});

test("a plain scalar means what it does to PyYAML", () => {
  const pieces = [
    ..."0178_.:-+exbE",
    "59",
    "inf",
    "nan",
    "No",
    "null",
    "2024-02-29",
    "T1:02:03",
    "Z",
  ];
  const piece = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 });
  const pairs = fc.sample(piece, 2000).flatMap((parts) => {
    const text = withCase(`\n        input: ${parts.join("")}`);
    try {
      return [[text, parseSpec(text).blocks[0]?.cases[0]?.input]];
    } catch (error) {
      if (error instanceof SpecError) return [[text, null]];
      throw error;
    }
  });
  const compare = `import datetime, json, sys, yaml
for text, ours in json.load(sys.stdin):
    try: theirs = repr(yaml.safe_load(text)["f"]["dataset"][0]["case"]["input"])
    except Exception: theirs = None
    if theirs != (ours and repr(eval(ours))): print(text.split()[-1], ours, theirs)`;
  const input = JSON.stringify(pairs);
  expect(String(execFileSync(devProgram("vowel"), ["-c", compare], { input }))).toBe("");
});

test("blocks too deep for the YAML parser's stack are refused by their line", () => {
  const spec = `a:\n  ${"- ".repeat(30_000)}b\nc: 1`;
  expect(() => parseSpec(spec)).toThrow("<spec>:2: This is nested more than 100 deep");
});

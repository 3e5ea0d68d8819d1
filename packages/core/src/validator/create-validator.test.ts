import { describe, expect, test } from "vitest";
import { createValidator, definePack, defineRule, restoreModule } from "../index.js";

const calls = (id, more = "") =>
  `id: ${id}\nmessage: No ${id}.\nrule: { pattern: ${id}($$$) }\n${more}`;
const wide = defineRule({
  id: "wide",
  severity: "warning",
  message: "More than $options.max arguments.",
  options: { max: 2 },
  visit: {
    argument_list(node, { options, report }) {
      if (node.namedChildren.length > options.max) report(node, { data: { mode: options.mode } });
    },
  },
});
const pack = definePack({
  name: "t",
  options: { mode: { default: "fast", choices: ["fast", "slow"] } },
  profiles: {
    analysis: { "*": "off", a: "error", wide: { options: { max: 0 } } },
    project: { b: "off" },
    "adk-tool": { c: "on" },
  },
  rules: [
    calls("a", "severity: warning\nnote: Help."),
    calls("b", "severity: hint"),
    calls("c", "severity: off"),
    wide,
  ],
});
const create = (options = {}) => createValidator({ packs: [pack], ...options });
const active = async (options) =>
  (await create(options)).rules.map(({ id, severity }) => `${id} ${severity}`);
const found = (result) => result.diagnostics.map(({ rule, line }) => `${rule}:${line}`);

test("diagnostics are placed in code points, whatever the line ends", async () => {
  expect((await create()).check("\uFEFF'😀'; a(\r\n)\r\n", { file: "x.py" })).toEqual({
    valid: true,
    files: 1,
    diagnostics: [
      {
        file: "x.py",
        rule: "t/a",
        severity: "warning",
        message: "No a.",
        help: "Help.",
        line: 1,
        column: 6,
        endLine: 2,
        endColumn: 2,
        fixable: false,
      },
    ],
  });
});

test("source that is invalid or too large gets that verdict alone", async () => {
  const validator = await create({ limits: { sourceBytes: 60 } });
  const invalid = validator.check("a()\ndef f():\nb()  # pyvet: ignore");
  expect([invalid.valid, found(invalid)]).toEqual([false, ["syntax/invalid:3"]]);
  const large = validator.check(`a("${"é".repeat(30)}")`);
  expect([large.valid, found(large)]).toEqual([false, ["syntax/too-large:1"]]);
});

test.each([
  ["star imports, and as many unknown names", (n) => `from m${n} import *\nu${n}()\n`],
  ["star imports, and as many uses of one name", (n) => `from m${n} import *\nu()\n`],
  ["an import that is bound again in each branch", (n) => `if os:\n    f = os.a${n}\nf()\n`],
])("%s are checked by the hundred, and refused by the thousand", async (_, part) => {
  const rules = [
    "{ id: b, severity: error, message: m, rule: { kind: identifier, resolves: [eval] } }",
  ];
  const validator = await createValidator({ packs: [{ name: "p", rules }] });
  const code = (count) =>
    `import os\n${Array.from({ length: count }, (_, n) => part(n)).join("")}eval`;
  const module = validator.analyze(code(300));
  for (let again = 0; again < 20; again++) {
    expect(validator.check(module).diagnostics).toMatchObject([{ rule: "p/b" }]);
  }
  const tangled = validator.check(code(3000));
  expect([tangled.valid, found(tangled)]).toEqual([false, ["syntax/too-large:1"]]);
});

test("the context sets the Python version, and a notebook may await", async () => {
  const validator = await create();
  const code = "match x:\n  case 1: pass";
  expect(validator.check(code).valid).toBe(true);
  expect(validator.check(code, { context: { pythonVersion: "3.9" } }).valid).toBe(false);
  expect(() => validator.check(code, { context: { pythonVersion: "2.7" } })).toThrow(
    "Unknown Python",
  );
  expect(validator.check("await x", { file: "a.py" }).valid).toBe(false);
  expect(validator.check("await x", { file: "a.ipynb" }).valid).toBe(true);
});

describe("settings", () => {
  test.each([
    [{}, ["a warning", "b info", "wide warning"]],
    [{ profile: "analysis" }, ["a error", "wide warning"]],
    [{ profile: "project" }, ["a warning", "wide warning"]],
    [{ profile: "adk-tool" }, ["a warning", "c warning", "wide warning"]],
    [{ profile: "project", rules: { t: "info" } }, ["a info", "wide info"]],
    [{ rules: { "t/c": "error", "t/*": "off" } }, ["c error"]],
    [
      { profile: "analysis", rules: { t: "on", "t/w*": "off" } },
      ["a warning", "b info", "c warning"],
    ],
  ])("%j runs %j", async (options, expected) => {
    expect(await active(options)).toEqual(expected);
  });

  test("options add up from the default, the profile, the pack and the rule", async () => {
    const validator = await create({
      profile: "analysis",
      rules: { t: { options: { mode: "slow" } } },
    });
    expect(validator.check("f(1)").diagnostics).toMatchObject([
      { message: "More than 0 arguments.", data: { mode: "slow" } },
    ]);
    expect(validator.allRules.at(-1)).toMatchObject({
      name: "t/wide",
      kind: "code",
      options: { max: 0, mode: "slow" },
    });
  });

  test.each([
    [{ rules: { "t/wid": "off" } }, 'rules.t/wid: Unknown rule "t/wid". Did you mean "t/wide"?'],
    [{ rules: { wide: "off" } }, 'Did you mean "t/wide"?'],
    [{ rules: { "u/x": "off" } }, 'Unknown pack "u"'],
    [{ rules: { "t/a": "eror" } }, 'Did you mean "error"?'],
    [{ rules: { "t/a": { option: {} } } }, 'Did you mean "options"?'],
    [{ rules: { t: { options: { maxx: 1 } } } }, 'Did you mean "max"?'],
    [{ rules: { "t/wide": { options: { max: "1" } } } }, 'takes a number, not "1"'],
    [{ rules: { t: { options: { mode: "fats" } } } }, 'Did you mean "fast"?'],
    [{ rules: [] }, "Settings are a mapping"],
    [{ overrides: [{ files: ["x"], rules: { "t/z": "off" } }] }, "overrides.0.rules.t/z"],
    [{ profile: "analisys" }, 'Did you mean "analysis"?'],
    [{ profil: "analysis" }, 'Did you mean "profile"?'],
    [{ limits: { ruleTimeoutMs: 0 } }, "must be a whole number above 0"],
    [{ packs: [{ default: pack }] }, "This is no pack"],
    [{ packs: [pack, { name: "t" }] }, '"t" is taken'],
    [{ packs: [{ name: "u", rules: [wide, calls("wide")] }] }, "Two rules are called u/wide"],
    [{ packs: [{ name: "u", rules: [{ ...wide, visit: { cal() {} } }] }] }, 'Did you mean "call"?'],
    [{ packs: [{ name: "u", rules: [{ ...wide, visit: {} }] }] }, "Give wide a check function"],
  ])("fault %# is refused", async (options, message) => {
    await expect(create(options)).rejects.toThrow(message);
  });
});

test("overrides, files, ignores and only choose the rules for a file", async () => {
  const validator = await createValidator({
    packs: [
      { name: "t", rules: [calls("a", "files: [src/**]\nignores: ['*_old.py']"), calls("b")] },
    ],
    overrides: [{ files: ["src/gen/**"], rules: { "t/b": "off" } }],
    root: "/repo",
  });
  const check = (options) => found(validator.check("a()\nb()", options));
  expect(check({ file: "/repo/src/x.py" })).toEqual(["t/a:1", "t/b:2"]);
  expect(check({ file: "/repo/x.py" })).toEqual(["t/b:2"]);
  expect(check({ file: "/repo/src/gen/x_old.py" })).toEqual([]);
  expect(check({})).toEqual(["t/a:1", "t/b:2"]);
  expect(check({ only: ["t/a"] })).toEqual(["t/a:1"]);
  expect(check({ only: [] })).toEqual([]);
  expect(() => check({ only: ["t/z"] })).toThrow("Unknown rule");
});

describe("a suppression comment", () => {
  test.each([
    ["a()  # pyvet: ignore[t/a]\na()", ["t/a:2"]],
    ["a(b())  # pyvet: ignore[t/b]", ["t/a:1"]],
    ["a(b())  # noqa # pyvet:ignore[t/b, t/a] because", []],
    ["a(b())  # pyvet: ignore", []],
    ["a()  # pyvet: ignore[]", ["t/a:1"]],
    ["a()  # pyvet: ignore[t/b", ["t/a:1"]],
    ["# pyvet: ignore[t]\n# why\na()\na()", ["t/a:4"]],
    ["a(\n  1,\n)  # pyvet: ignore[t/a]", []],
    ["a()\nb()\n# pyvet: ignore-file[t/a]", ["t/b:2"]],
    ["a('# pyvet: ignore[t/a]')", ["t/a:1"]],
  ])("%j leaves %j", async (code, left) => {
    expect(found((await create()).check(code))).toEqual(left);
  });

  test("does nothing in the analysis profile", async () => {
    expect((await create({ profile: "analysis" })).check("a()  # pyvet: ignore").valid).toBe(false);
  });
});

test("a trusted rule that throws fails the check by name", async () => {
  const broken = defineRule({
    id: "x",
    severity: "info",
    message: "",
    check: () => JSON.parse("{"),
  });
  const result = (await createValidator({ packs: [{ name: "t", rules: [broken] }] })).check("1");
  expect(result).toMatchObject({ valid: false, diagnostics: [{ rule: "t/x", severity: "error" }] });
});

test("a module that is already analysed can be checked", async () => {
  const validator = await create();
  expect(found(validator.check(validator.analyze("a()")))).toEqual(["t/a:1"]);
});

test("valid code that the parser cannot read is reported, and never passes in analysis", async () => {
  // No valid code is known to defeat the repair, so a broken tree is given a clean verdict.
  const broken = (await create()).analyze("# pyvet: ignore-file[*]\nx = ? 1\n").toData();
  const module = restoreModule({ ...broken, syntaxError: undefined });
  const verdict = async (profile) => (await create({ profile })).check(module);
  expect(await verdict("analysis")).toMatchObject({
    valid: false,
    diagnostics: [{ rule: "syntax/unchecked", severity: "error", line: 2 }],
  });
  expect((await verdict("project")).diagnostics).toMatchObject([{ severity: "warning" }]);
});

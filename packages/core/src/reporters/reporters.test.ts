import { createRequire } from "node:module";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { withSourceLines } from "./finding.js";
import { formatGithub } from "./github.js";
import { formatJson } from "./json.js";
import { formatSarif } from "./sarif.js";
import { formatFinding, formatText } from "./text.js";

const base = {
  file: "a.py",
  rule: "team/bad",
  severity: "error",
  message: "It is bad.",
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 4,
  fixable: false,
};
const report = (...diagnostics) => ({ valid: false, files: 1, diagnostics });

/** The finding for the word `bad` in one line of code. */
function findingIn(code) {
  const column = Array.from(code.slice(0, code.indexOf("bad"))).length + 1;
  return withSourceLines([{ ...base, column, endColumn: column + 3 }], code)[0];
}

describe("text", () => {
  test("shows the place, the line, a caret, the help and a summary", () => {
    const finding = { ...findingIn("x = bad()\r\n"), help: "Use good.", fixable: true };
    expect(formatText(report(finding))).toBe(
      [
        "a.py:1:5: error [team/bad] It is bad.",
        "  1 | x = bad()",
        "    |     ^^^",
        "    help: Use good.",
        "",
        "Checked 1 file: 1 error. --fix would fix up to 1.\n",
      ].join("\n"),
    );
  });

  test.each([
    ["wide letters", "'日本' + bad", 9],
    ["an emoji", "'😀' + bad", 7],
    ["a combining mark", "'e\u0301' + bad", 6],
    ["tabs", "\t\tbad", 8],
    ["a control character", "'\x1b' + bad", 9],
  ])("puts the caret under the code after %s", (_, code, offset) => {
    expect(formatFinding(findingIn(code)).split("\n")[2]).toBe(`    | ${" ".repeat(offset)}^^^`);
  });

  test("shows a window of a long line", () => {
    const [, line, caret] = formatFinding(
      findingIn(`${"x".repeat(400)} bad ${"y".repeat(400)}`),
    ).split("\n");
    expect(line.length).toBeLessThan(200);
    expect(caret.indexOf("^")).toBe(line.indexOf("bad"));
  });

  test("lets no control character of the code, a name or a message through", () => {
    const hostile = "\x1b[2J\x07\u202e\x9b\r";
    const finding = {
      ...base,
      sourceLine: hostile,
      file: `a\n${hostile}`,
      message: `${hostile}.`,
      help: hostile,
    };
    const text = formatFinding(finding);
    expect(text.replaceAll("\n", "")).toMatch(/^[ -~]+$/);
    expect(text.split("\n")).toHaveLength(5);
  });
});

test("JSON is the CheckResult, without what only reporters need", () => {
  const text = formatJson(report({ ...base, sourceLine: "bad", cell: 2, fileLine: 9 }));
  expect(JSON.parse(text)).toEqual(report({ ...base, cell: 2 }));
});

test("GitHub annotations escape their properties and their message", () => {
  const text = formatGithub(
    report(
      { ...base, file: "a,b:c%.py", message: "100%\n::error::forged", help: "Help." },
      { ...base, severity: "info", endLine: 3 },
      { ...base, severity: "warning", cell: 2, fileLine: 40 },
    ),
  );
  expect(text.trimEnd().split("\n")).toEqual([
    "::error file=a%2Cb%3Ac%25.py,line=1,endLine=1,col=1,endColumn=4,title=team/bad::100%25%0A::error::forged%0AHelp.",
    "::notice file=a.py,line=1,endLine=3,title=team/bad::It is bad.",
    "::warning file=a.py,line=40,endLine=40,title=team/bad::Cell 2, line 1: It is bad.",
  ]);
});

test("SARIF passes the 2.1.0 schema", () => {
  const schema = createRequire(import.meta.url)(
    "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
  );
  const ajv = new Ajv({ schemaId: "auto", format: "full", validateSchema: false, meta: false });
  const validate = ajv.compile(schema);
  const findings = [
    { ...base, file: "my folder/é#1.py" },
    { ...base, file: "/outside/a b.py", rule: "syntax/invalid", severity: "info" },
    { ...base, file: "<stdin>", cell: 1, fileLine: 7 },
  ];
  const rules = [
    { name: "team/bad", message: "Bad.", note: "Help.", url: "https://example.com/a b" },
  ];
  const log = JSON.parse(formatSarif(report(...findings), { version: "1.0.0", rules }));
  validate(log);
  expect(validate.errors).toBeNull();
  const { results, tool } = log.runs[0];
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(
    findings.map(({ rule }) => rule),
  );
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(
    "my%20folder/%C3%A9%231.py",
  );
  expect(validate(JSON.parse(formatSarif(report())))).toBe(true);
  results[0].level = "info";
  expect(validate(log)).toBe(false);
});

import type { CaseResult, EvalReport, FunctionResult } from "./report.js";

/** The report as JUnit XML: a suite for each function, and a test for each case. */
export function toJunitXml(report: EvalReport): string {
  const suites = report.functions.map((result) => ({ ...result, cases: withTeardown(result) }));
  const lines = suites.flatMap(({ target, file, cases }) => [
    `  <testsuite ${attributes({ name: target, file, ...counts(cases) })}>`,
    ...cases.map((one) => testCase(one, target, file)),
    "  </testsuite>",
  ]);
  const totals = counts(suites.flatMap(({ cases }) => cases));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${attributes({ name: "pyvet", ...totals })}>`,
    ...lines,
    "</testsuites>\n",
  ].join("\n");
}

type Test = Pick<CaseResult, "id" | "line" | "durationMs" | "evaluations" | "error" | "printed">;

/** JUnit has no place for a suite's own error, so that becomes one more test. */
function withTeardown({ cases, error, line }: FunctionResult): Test[] {
  if (!error) return cases;
  const teardown = { id: "teardown", line, durationMs: 0, evaluations: [] };
  return [...cases, { ...teardown, error: { kind: "fixture", message: error } }];
}

function counts(tests: Test[]) {
  return {
    tests: tests.length,
    failures: tests.filter((test) => !test.error && reasons(test).length > 0).length,
    errors: tests.filter(({ error }) => error).length,
    time: seconds(tests.reduce((sum, { durationMs }) => sum + durationMs, 0)),
  };
}

function reasons({ evaluations }: Test): string[] {
  return evaluations.filter(({ passed }) => !passed).map((one) => `${one.name}: ${one.reason}`);
}

function testCase(test: Test, classname: string, file: string): string {
  const { id: name, line, error, printed } = test;
  const [message] = reasons(test);
  let inner = "";
  if (error) {
    const facts = { type: error.type ?? error.kind, message: error.message };
    inner = `<error ${attributes(facts)}>${text(error.traceback ?? "")}</error>`;
  } else if (message) {
    inner = `<failure ${attributes({ message })}>${text(reasons(test).join("\n"))}</failure>`;
  }
  if (printed) inner += `<system-out>${text(printed)}</system-out>`;
  const facts = { name, classname, file, line, time: seconds(test.durationMs) };
  return `    <testcase ${attributes(facts)}>${inner}</testcase>`;
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${text(String(value)).replace(/[\n\t]/g, reference)}"`)
    .join(" ");
}

/** XML cannot hold most control characters or a lone surrogate, even as a reference. */
function text(value: string): string {
  return value
    .replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, "\uFFFD")
    .replace(/[<>&"\r]/g, reference);
}

function reference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { devProgram, fuzzRuns } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { everyRule } from "./every-rule.js";
import { untidyPrograms } from "./untidy-programs.js";

function behaviours(programs) {
  const script = fileURLToPath(new URL("behaviour.py", import.meta.url));
  const options = { input: JSON.stringify(programs), maxBuffer: 1 << 29 };
  return JSON.parse(execFileSync(devProgram("test"), ["-I", script], options));
}

/** What a fix must keep besides the meaning: the byte-order mark, line ends and comments. */
function form(code) {
  const lineEnds = new Set(code.match(/\r\n|\r|\n/g));
  return [
    code.startsWith("\uFEFF"),
    code.lastIndexOf("\uFEFF"),
    ...lineEnds,
    code.split("#").length,
  ];
}

const safeRules = ["unused-import", "unused-variable", "unsorted-imports", "outdated-hint"];
const unsafeRules = `bare-except none-comparison literal-identity mutable-default implicit-optional
  list-concatenation-in-loop missing-annotation not-a-type`.split(/\s+/);
// ADK's rules take away defaults, which is meant to change how a function is called.
const only = ["anti-patterns/*", "import-order/*", "typing/*", "security/*", "data/*"];

test.each([
  ["safe", safeRules],
  ["unsafe", [...safeRules, ...unsafeRules]],
])("%s fixes settle, and keep a program's form and what CPython does with it", (kind, rules) => {
  const options = { only, unsafe: kind === "unsafe", context: { pythonVersion: "3.10" } };
  const programs = fc.sample(untidyPrograms[kind], fuzzRuns(400));
  const results = programs.map((code) => everyRule.fix(code, options));
  const [before, after] = [programs, results.map(({ code }) => code)].map(behaviours);
  const faults = results.flatMap(({ code, skipped }, index) => {
    const original = programs[index];
    const differs = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
    const fault =
      (skipped.length > 0 && `skipped ${skipped}`) ||
      (everyRule.fix(code, options).code !== code && "unsettled") ||
      (/[\r\n]/.test(code) && differs(form(code), form(original)) && "form") ||
      (!before[index].raised && differs(after[index], before[index]) && "meaning");
    return fault ? [JSON.stringify({ fault, original, code })] : [];
  });
  expect(faults.sort((a, b) => a.length - b.length).slice(0, 10)).toEqual([]);

  expect(before.filter(({ raised }) => !raised).length).toBeGreaterThan(programs.length / 2);
  const applied = new Set(
    results.flatMap(({ fixed }) => fixed.map(({ rule }) => rule.split("/")[1])),
  );
  expect([...applied]).toEqual(expect.arrayContaining(rules));
});

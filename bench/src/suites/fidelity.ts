import { createExecutor } from "@pyvet/executor";
import { devProgram } from "@pyvet/testkit";
import { humanEvalSolutions, referenceSolutions } from "../corpus/model-written.js";
import { plainOutcomes } from "../corpus/plain-outcomes.js";
import type { Report } from "../report.js";

export default async function fidelity(): Promise<Report> {
  const python = devProgram("test");
  const sets = { "DS-1000": referenceSolutions(), HumanEval: humanEvalSolutions() };
  await using executor = await createExecutor({ python, timeoutMs: 60_000 });
  await executor.warm();

  const report: Required<Pick<Report, "facts" | "goals">> = { facts: {}, goals: [] };
  for (const [name, solutions] of Object.entries(sets)) {
    const tests = solutions.map(({ test }) => test);
    const plain = await plainOutcomes(tests, python);
    const passing = solutions.filter((_, position) => plain[position] === "pass");
    const runs = await Promise.all(passing.map(({ test }) => executor.run(test, { seed: 0 })));
    for (const [position, { error }] of runs.entries()) {
      if (!error) continue;
      const cause = `${error.type ?? error.kind}: ${error.message.split("\n")[0]}`;
      report.facts[`${name} ${passing[position]?.problem} fails in the sandbox`] = cause;
    }
    const passed = runs.filter(({ success }) => success).length;
    report.facts[`${name}: problems`] = solutions.length;
    report.facts[`${name}: pass in plain Python`] = passing.length;
    report.facts[`${name}: of those, pass in the sandbox`] = passed;
    const value = (100 * passed) / passing.length;
    report.goals.push({ name: `${name} in the sandbox`, value, unit: "%", atLeast: 100 });
  }
  return {
    title: "Fidelity to plain Python",
    method:
      "The reference solutions of DS-1000 (Lai et al., 2022; its pandas, numpy, scipy and matplotlib problems, in part) and HumanEval (Chen et al., 2021) run against their own tests, first in plain Python and then in the sandbox with checks off, on the same interpreter and libraries. DS-1000 was written for pandas 1.5, so some of its references fail in both.",
    ...report,
  };
}

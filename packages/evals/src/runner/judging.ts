import pMap from "p-map";
import type { Check } from "../spec/spec.js";
import { SpecError } from "../spec/spec-error.js";
import type { EvalOptions, JudgeRequest } from "./options.js";
import type { Plan } from "./plan.js";
import type { CaseResults } from "./run-cases.js";

type JudgeCheck = Extract<Check, { kind: "judge" }>;

/** Checks ahead of any case that the judging can be done, and returns the step that does it. */
export function prepareJudging(
  plan: Plan,
  { judge, grants, signal }: EvalOptions,
): (results: CaseResults) => Promise<void> {
  const resolve = (check: JudgeCheck): JudgeCheck => {
    const refuse = (problem: string): never => {
      throw new SpecError(plan.file, check.line, problem);
    };
    const expand = (text: string): string => {
      const name = /^\$(\w+)$/.exec(text.trim())?.[1];
      if (!name) return text;
      const granted = Object.hasOwn(grants?.env ?? {}, name) ? grants?.env?.[name] : undefined;
      return granted ?? refuse(`A spec reads only variables that it is given. Add --env ${name}.`);
    };
    if (!judge) refuse(`"${check.name}" needs a model to judge it. Pass the option "judge".`);
    // $JUDGE_MODEL is the usual way to say "whichever model the judge has".
    const model = check.model?.trim() === "$JUDGE_MODEL" ? undefined : check.model;
    return { ...check, rubric: expand(check.rubric), model: model && expand(model) };
  };
  const checks = plan.blocks.map((block) =>
    block.checks.filter((check) => check.kind === "judge").map(resolve),
  );

  return async ({ functions, judged }) => {
    if (!judge) return;
    const pending = functions.flatMap(({ cases }, block) =>
      cases.flatMap((result, index) => (judged.has(result) ? { block, index, result } : [])),
    );
    const judgeCase = async ({ block, index, result }: (typeof pending)[number]) => {
      const written = plan.blocks[block]?.cases[index];
      const output = judged.get(result) ?? "";
      for (const { name, rubric, include, model, settings } of checks[block] ?? []) {
        const request: JudgeRequest = { rubric, output, model, settings, signal };
        if (include.includes("input")) request.input = written?.input;
        if (include.includes("expected_output")) request.expected = written?.expected;
        const { passed, reason } = await judge(request);
        result.evaluations.push({ name, passed: passed === true, reason });
      }
    };
    await pMap(pending, judgeCase, { concurrency: 4 });
  };
}

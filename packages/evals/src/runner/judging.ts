import type { Check } from "../spec/spec.js";
import { SpecError } from "../spec/spec-error.js";
import type { EvalOptions, JudgeRequest } from "./options.js";
import type { Plan } from "./plan.js";
import type { CaseResults } from "./run-cases.js";

type JudgeCheck = Extract<Check, { kind: "judge" }>;

const atOnce = 4;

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
    const pending = functions.flatMap(({ cases }, at) =>
      cases.filter((result) => judged.has(result)).map((result) => ({ at, result })),
    );
    const work = async (): Promise<void> => {
      for (let next = pending.shift(); next && judge; next = pending.shift()) {
        const { at, result } = next;
        const written = plan.blocks[at]?.cases[functions[at]?.cases.indexOf(result) ?? 0];
        for (const { name, rubric, include, model, settings } of checks[at] ?? []) {
          const output = judged.get(result) ?? "";
          const request: JudgeRequest = { rubric, output, model, settings, signal };
          if (include.includes("input")) request.input = written?.input;
          if (include.includes("expected_output")) request.expected = written?.expected;
          const { passed, reason } = await judge(request);
          result.evaluations.push({ name, passed: passed === true, reason });
        }
      }
    };
    await Promise.all(Array.from({ length: atOnce }, work)).finally(() => pending.splice(0));
  };
}

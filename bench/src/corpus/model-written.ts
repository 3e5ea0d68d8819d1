// DS-1000 (Lai et al., 2022; CC BY-SA 4.0), with the answers of two models, and HumanEval
// (Chen et al., 2021; MIT).
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { sharedData } from "@pyvet/testkit";

/** One solution to a DS-1000 problem. */
export interface Solution {
  problem: number;
  library: string;
  /** The model's name, or "reference". */
  author: string;
  prompt: string;
  /** The solution alone, and the reply that it was taken from. */
  code: string;
  reply: string;
  /** Defines `test_input` and nothing else. It uses `exec`, so run it with checks off. */
  setup: string;
  /** The solution inside its problem's program. `setup + program` runs by itself. */
  program: string;
  /** A whole program that raises if the solution is wrong. It uses `exec` too. */
  test: string;
}

interface Problem {
  id: number;
  library: string;
  prompt: string;
  code_context: string;
  reference_code: string;
  answers: { model: string; reply: string; code: string }[];
}

interface HumanEvalProblem {
  task_id: string;
  prompt: string;
  canonical_solution: string;
  test: string;
  entry_point: string;
}

/** What the models answered. */
export function modelAnswers(): Solution[] {
  return records<Problem>("ds1000").flatMap((problem) =>
    problem.answers.map(({ model, code, reply }) => solution(problem, model, code, reply)),
  );
}

/** What the authors of the problems answered. */
export function referenceSolutions(): Solution[] {
  return records<Problem>("ds1000").map((problem) =>
    solution(problem, "reference", problem.reference_code, problem.reference_code),
  );
}

/** Each HumanEval function, and a whole program that raises if it is wrong. */
export function humanEvalSolutions(): Record<"problem" | "name" | "code" | "test", string>[] {
  return records<HumanEvalProblem>("HumanEval").map((problem) => {
    const code = problem.prompt + problem.canonical_solution;
    const test = `${code}\n${problem.test}\ncheck(${problem.entry_point})\n`;
    return { problem: problem.task_id, name: problem.entry_point, code, test };
  });
}

function solution(problem: Problem, author: string, code: string, reply: string): Solution {
  const { id, library, prompt, code_context: context } = problem;
  const around = /^exec_context = r?"""([\s\S]*?)"""$/m.exec(context)?.[1];
  if (around === undefined) throw new Error(`Problem ${id} has no exec_context.`);
  const setup = [
    "test_input = {}",
    `exec(${pythonText(context)}, test_input)`,
    'test_input = test_input["generate_test_case"](1)[0]\n',
  ].join("\n");
  const program = around.replace("[insert]", () => code);
  const test = `${context}\ntest_execution(${pythonText(code)})\n`;
  return { problem: id, library, author, prompt, code, reply, setup, program, test };
}

/** Every escape that JSON writes means the same in Python. */
function pythonText(text: string): string {
  return JSON.stringify(text);
}

function records<T>(name: string): T[] {
  const file = sharedData(`model-written/${name}.jsonl.gz`);
  if (!file) throw new Error(`model-written/${name}.jsonl.gz is missing: set PYVET_TEST_DATA.`);
  const lines = gunzipSync(readFileSync(file)).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

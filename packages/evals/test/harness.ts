import { fileURLToPath } from "node:url";
import { createExecutor, type Executor } from "@pyvet/executor";
import { devProgram } from "@pyvet/testkit";
import { afterAll, beforeAll } from "vitest";
import { createRunner, type EvalOptions, type EvalReport, parseSpec } from "../src/index.js";

export const sampleProject = fileURLToPath(new URL("project", import.meta.url));

/** Options with one executor for a whole test file, and a way to make runners with them. */
export function useSandbox(environment = "test") {
  const options: EvalOptions & { executor?: Executor } = { project: false };
  beforeAll(async () => {
    options.executor = await createExecutor({ python: devProgram(environment) });
  });
  afterAll(() => options.executor?.close());
  const runner = (yaml: string, source = "") =>
    createRunner(parseSpec(yaml, { file: "spec.yml" }), options).withSource(source);
  return { options, runner };
}

export function casesOf(report: EvalReport) {
  return report.functions.flatMap(({ cases }) => cases);
}

export function verdictsOf({ functions }: EvalReport): Record<string, boolean> {
  return Object.fromEntries(
    functions.flatMap(({ target, cases }) => cases.map((c) => [`${target}: ${c.id}`, c.passed])),
  );
}

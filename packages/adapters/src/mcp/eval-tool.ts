import type { CaseResult, EvalOptions, EvalReport } from "@pyvet/evals";
import { z } from "zod";
import { cutList, cutText } from "../toolkit/cut.js";
import { defineTool } from "../toolkit/define-tool.js";
import { Refusal } from "../toolkit/refusal.js";
import type { Tool, Toolkit } from "../toolkit/types.js";
import { confine } from "./roots.js";

/** What the program decides about evals. The roots decide the project. */
export type EvalSettings = Omit<EvalOptions, "project" | "signal">;

const description = `Test Python functions against a YAML spec, in the sandbox. A spec looks like this:
shop.discounted:
  dataset:
    - case: { inputs: [1000, 20], expected: 800 }
    - case: { inputs: [1000, 101], raises: ValueError }
Name a function by its import path from the root folder, or by its bare name if \`code\` defines it.`;

export function evalTool({ options }: Toolkit, settings?: EvalSettings): Tool {
  return defineTool({
    name: "eval",
    description,
    inputSchema: z.strictObject({
      path: z.string().optional().describe("A spec file."),
      spec: z.string().optional().describe("A spec's YAML, in place of `path`."),
      code: z.string().optional().describe("Python that defines the functions."),
      filter: z.array(z.string()).optional().describe("Test only these functions."),
    }),
    outputSchema: z.object({
      passed: z.boolean(),
      summary: z.object({ total: z.number(), passed: z.number(), failed: z.number() }),
      failures: z.array(z.string()),
      warnings: z.array(z.string()),
    }),
    async run({ path, spec: text, code, filter }, { signal, roots = options.roots ?? [] }) {
      if (!path === !text) throw new Refusal('Give either "path" or "spec".');
      const found = path || roots.length > 0 ? await confine(path || ".", roots) : undefined;
      const { createRunner, loadSpec, parseSpec } = await import("@pyvet/evals");
      const spec = found && path ? await loadSpec(found.path) : parseSpec(text ?? "");
      let runner = createRunner(spec, { ...settings, project: found?.root ?? false, signal });
      if (code) runner = runner.withSource(code);
      if (filter?.length) runner = runner.filter(filter);
      return { answer: answerOf(await runner.run()), failed: false };
    },
  });
}

function answerOf({ passed, summary, functions, warnings }: EvalReport): Record<string, unknown> {
  const failures = functions.flatMap(({ target, error, cases }) => [
    ...(error ? [`${target}: ${error}`] : []),
    ...cases.filter((one) => !one.passed).map((one) => `${target}, ${explain(one)}`),
  ]);
  const short = (texts: string[]) => cutList(texts, 20).map((text) => cutText(text, 400));
  return {
    passed,
    summary: { total: summary.total, passed: summary.passed, failed: summary.failed },
    failures: short(failures),
    warnings: short(warnings),
  };
}

function explain({ id, line, error, evaluations }: CaseResult): string {
  const reasons = evaluations.filter((one) => !one.passed).map((one) => one.reason ?? one.name);
  if (error) reasons.unshift(error.type ? `${error.type}: ${error.message}` : error.message);
  return `case ${JSON.stringify(id)} (line ${line}): ${reasons.join(" ")}`;
}

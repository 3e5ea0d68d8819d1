import { type Diagnostic, type RunResult, toJson } from "@pyvet/executor";
import { z } from "zod";
import { cutList, cutText, cutValue, defaultMaxChars } from "./cut.js";

export const runAnswerSchema = z.object({
  success: z.boolean(),
  result: z.unknown().optional().describe("Tables have `columns`, `index` and `data`, by rows."),
  stdout: z.string().optional(),
  stderr: z.string().optional(),
  artifacts: z.array(z.string()).optional().describe("The charts and files that the run made."),
  warnings: z.array(z.string()).optional().describe("They do not make a run fail."),
  error: z.string().optional(),
  line: z.number().optional(),
  source: z.string().optional().describe("The text of that line."),
  help: z.string().optional(),
  otherErrors: z.array(z.string()).optional(),
  note: z.string().optional(),
  runsLeft: z.number().optional().describe("In this turn."),
});

/** What a model is told of a run. Empty fields are left out. */
export type RunAnswer = z.infer<typeof runAnswerSchema>;

const messageChars = 600;

export function answerOf(run: RunResult, code: string, maxChars = defaultMaxChars): RunAnswer {
  const warnings = run.diagnostics.filter(({ severity }) => severity === "warning").map(inOneLine);
  const answer: RunAnswer = {
    success: run.success,
    ...failureOf(run, code),
    result: run.result === null ? undefined : cutValue(toJson(run.result), maxChars),
    stdout: cutText(run.stdout, maxChars) || undefined,
    stderr: cutText(run.stderr, messageChars) || undefined,
    artifacts: listed(
      run.artifacts.map(({ name, path }) => path ?? name),
      20,
    ),
    warnings: listed([...warnings, ...run.warnings], 5),
  };
  return JSON.parse(JSON.stringify(answer));
}

function failureOf({ error, diagnostics }: RunResult, code: string): Partial<RunAnswer> {
  if (!error) return {};
  const [first, ...others] = diagnostics.filter(({ severity }) => severity === "error");
  const source = error.line ? code.split(/\r\n?|\n/)[error.line - 1] : undefined;
  return {
    error: cutText(error.type ? `${error.type}: ${error.message}` : error.message, messageChars),
    line: error.line,
    source: source && cutText(source.trim(), 200),
    help: first?.help && cutText(first.help, messageChars),
    otherErrors: listed(others.map(inOneLine), 5),
  };
}

function inOneLine({ line, message, help }: Diagnostic): string {
  return `line ${line}: ${message}${help ? ` ${help}` : ""}`;
}

function listed(texts: string[], count: number): string[] | undefined {
  if (texts.length === 0) return undefined;
  return cutList([...new Set(texts)], count).map((text) => cutText(text, messageChars));
}

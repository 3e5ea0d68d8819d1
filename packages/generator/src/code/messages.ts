import type { ModelMessage } from "ai";
import { ownPrompt } from "../prompt-file.js";
import { describeGiven, quote } from "./given.js";
import type { CodeRequest, Failure } from "./types.js";

const shownFindings = 5;
const shownErrorLength = 600;

/** The conversation so far. What changes least comes first, so that a server can cache it. */
export function messagesFor(
  request: CodeRequest,
  failures: readonly Failure[],
  sendValues: boolean,
): ModelMessage[] {
  const { history = [], context = {}, expect, task } = request;
  const given = describeGiven(context, sendValues);
  const followUp = history.length > 0;
  const current = {
    ...request,
    followUp,
    given: !followUp && given,
    expect: typeof expect === "string" && expect,
    schema: typeof expect === "object" && JSON.stringify(expect),
  };
  return [
    ...history.flatMap((earlier, at) => [
      user(ownPrompt("task", { task: earlier.task, given: at === 0 && given })),
      assistant(earlier.code),
    ]),
    user(ownPrompt("task", current)),
    ...failures.flatMap((failure) => [
      assistant(failure.code),
      user(ownPrompt("repair", { task, ...failureView(failure, sendValues) })),
    ]),
  ];
}

function failureView({ diagnostics = [], error, advice }: Failure, sendValues: boolean): object {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  // A warning on the line that failed often names the cause.
  const related = diagnostics.filter(({ line }) => line === error?.line);
  return {
    findings: (errors.length > 0 ? errors : related).slice(0, shownFindings),
    error: error && {
      type: error.type ?? "Error",
      line: error.line,
      message: sendValues && quote(error.message.slice(0, shownErrorLength)),
    },
    advice,
  };
}

const user = (content: string): ModelMessage => ({ role: "user", content });

function assistant(code: string): ModelMessage {
  const fence = code.includes("```") ? "````" : "```";
  return { role: "assistant", content: `${fence}python\n${code}\n${fence}` };
}

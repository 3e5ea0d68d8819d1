import type { CheckContext } from "@pyvet/core";
import type { Session } from "@pyvet/executor";
import type { Parts } from "../parts.js";
import type { Workspace } from "../types.js";
import { checkedRun } from "./checked-run.js";

/** Puts a check before each run of loaded data or, if `stateful`, of a session. */
export function checkedWorkspace(
  parts: Parts,
  inner: Session,
  { files, stateful }: { files?: readonly string[]; stateful: boolean },
): Workspace {
  let context: Promise<CheckContext> | undefined;
  let previous: Promise<unknown> = Promise.resolve();

  const describe = (): Promise<CheckContext> => {
    const asked = (async () => parts.context(await inner.variables({ brief: true }), files))();
    asked.catch(() => {
      if (context === asked) context = undefined;
    });
    return asked;
  };

  const run: Workspace["run"] = async (code, { check = true, file, ...options } = {}) => {
    const execute = () => {
      if (stateful) context = undefined;
      return inner.run(code, options);
    };
    if (!check) return execute();
    const validator = await parts.validator("analysis");
    context ??= describe();
    const result = await checkedRun(validator, code, { file, context: await context }, execute);
    if (!stateful) return result;
    // Describing takes a process. Done now, it leaves time to ready another for the next cell.
    context ??= describe();
    // A cell may do no more than set variables for the next one.
    const diagnostics = result.diagnostics.filter(({ rule }) => rule !== "security/no-output");
    return { ...result, diagnostics };
  };

  // A cell is checked against what the one before it left, so it waits for that one.
  const runInTurn: Workspace["run"] = (code, options) => {
    const result = previous.then(() => run(code, options));
    previous = result.catch(() => {});
    return result;
  };

  const close = (): Promise<void> => {
    // A description that is under way fails as aborted, which would hide the cause.
    if (stateful) context = undefined;
    return inner.close();
  };

  return {
    run: stateful ? runInTurn : run,
    variables: (options) => previous.then(() => inner.variables(options)),
    close,
    [Symbol.asyncDispose]: close,
  };
}

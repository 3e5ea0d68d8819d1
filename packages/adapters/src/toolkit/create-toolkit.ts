import { describeFunctions, type RunResult } from "@pyvet/executor";
import { lookedUp, stubsByName } from "@pyvet/executor/internal";
import { checkOptions } from "@pyvet/options";
import { toolGroups } from "@pyvet/tools";
import { z } from "zod";
import { Conversations, type SessionRun } from "../conversations/conversations.js";
import { count, openKeeping, sessionSettings } from "../conversations/keeping.js";
import { freshStart, undone } from "../conversations/notes.js";
import { lookUpTools } from "./describe-functions.js";
import { hasInputs, joinInputs } from "./inputs.js";
import { instructions } from "./instructions.js";
import { addNames, contextNames, listNames, statefulNames, toolkitNames } from "./option-names.js";
import { runnerOf } from "./profile.js";
import { isRefusal } from "./refusal.js";
import { answerOf } from "./run-answer.js";
import { checkTool, runTool, sourceTools } from "./tools.js";
import { createTurnCounter } from "./turns.js";
import type { CallContext, PyvetLike, RunReply, Toolkit, ToolkitOptions } from "./types.js";
import { withReadableTables } from "./unread-tables.js";

const settingsSchema = z.object({
  groups: z.array(z.enum(toolGroups)).optional(),
  maxRuns: count.optional(),
  maxChars: z.number().min(100).optional(),
  sessions: sessionSettings,
});

/** Makes the tools for `pyvet` and some data. It reads the data now, to describe it to models. */
export async function createToolkit(
  pyvet: PyvetLike,
  given: ToolkitOptions = {},
): Promise<Toolkit> {
  checkOptions("createToolkit", given, toolkitNames);
  const settings = settingsSchema.safeParse({ ...given, sessions: { ...given.sessions } });
  if (!settings.success) throw new TypeError(`Bad options:\n${z.prettifyError(settings.error)}`);
  const functions = await describeFunctions(given.functions);
  const [{ value: variables, inputs, unread }, libraries = {}] = await Promise.all([
    withReadableTables(given, async ({ data }) =>
      hasInputs({ data }) ? pyvet.describe(data) : {},
    ),
    // The check and the source tools need no Python. A run says why there is none.
    pyvet.libraries?.().catch(() => undefined),
  ]);
  const options = { ...given, ...inputs };
  const { files, onRun } = options;
  const runner = await runnerOf(pyvet, options);
  const keeping = await openKeeping(settings.data.sessions, given);
  const sessions = new Conversations(runner, inputs, keeping);
  const placeInTurn = createTurnCounter(options.maxRuns);
  const keeps = options.sessions !== false;
  let closed = false;

  async function execute(code: string, context: CallContext): Promise<RunReply> {
    if (!code.trim()) return failure("The code is empty. Send the Python to run.");
    const names = lookedUp(code, functions);
    if (names) return lookUp(stubsByName(names, functions));
    const { conversation } = context;
    const inSession = keeps && conversation !== undefined;
    const { run, isFirst, followsFailure, notes } = inSession
      ? await sessions.run(conversation, code, context)
      : await runAlone(code, context);
    await onRun?.(run, { code, conversation });
    if (isFirst && missesName(run) && !notes.includes(freshStart)) {
      notes.unshift(
        inSession ? freshStart : "No variable outlives its run here, so send the whole program.",
      );
    }
    if (followsFailure && missesName(run)) notes.push(undone);
    // It comes first, because it may change what the rest means.
    const note = notes.length > 0 && { note: notes.join("\n") };
    return {
      answer: { ...note, ...answerOf(run, code, options.maxChars) },
      run,
      failed: !run.success,
    };
  }

  async function runAlone(code: string, context: CallContext): Promise<SessionRun> {
    const { value: run, unread } = await withReadableTables(joinInputs(options, context), (all) =>
      runner.run(code, { ...all, signal: context.signal }, context.conversation),
    );
    return { run, isFirst: true, notes: unread };
  }

  function checkOpen(): void {
    if (closed) throw new Error("This toolkit is closed. Create another with createToolkit().");
  }

  function checkConversation(method: string, name: unknown): void {
    checkOpen();
    if (!keeps)
      throw new TypeError(`With sessions: false, toolkit.${method} has no conversation to use.`);
    if (typeof name !== "string")
      throw new TypeError(`toolkit.${method} takes the name of a conversation first.`);
  }

  const close = (): Promise<void> => {
    closed = true;
    return sessions.closeAll();
  };

  const toolkit: Toolkit = {
    pyvet,
    options,
    profile: runner.profile,
    tools: (wish) => [
      runTool(toolkit, isStateful("tools", wish)),
      checkTool(toolkit),
      ...lookUpTools(functions),
      ...sourceTools(given),
    ],
    instructions(wish) {
      const stateful = isStateful("instructions", wish) && keeps;
      return instructions(variables, { files, libraries, functions, unread, stateful });
    },
    async run(code, context = {}) {
      checkOptions("toolkit.run", context, contextNames);
      checkOpen();
      const { number, limit, end } = placeInTurn(context);
      if (number > limit) {
        const error = `Not run: a turn may have ${limit} ${limit === 1 ? "run" : "runs"}. Answer the user with what you have.`;
        const answer = { success: false, error, runsLeft: 0 };
        return { answer, failed: true, refusals: number - limit };
      }
      const reply = await execute(code, context)
        .catch((error: unknown) => {
          if (isRefusal(error)) return failure(error.message);
          throw error;
        })
        .finally(end);
      if (Number.isFinite(limit)) reply.answer.runsLeft = limit - number;
      return reply;
    },
    async add(conversation, added) {
      checkConversation("add", conversation);
      checkOptions("toolkit.add", added, addNames);
      return sessions.add(conversation, added ?? {});
    },
    async files(conversation) {
      checkConversation("files", conversation);
      return sessions.files(conversation);
    },
    async readFile(conversation, name) {
      checkConversation("readFile", conversation);
      return sessions.readFile(conversation, name);
    },
    sessions: {
      list(wish) {
        checkOptions("toolkit.sessions.list", wish, listNames);
        return sessions.list(wish?.saved);
      },
      close: (name) => sessions.close(name),
    },
    close,
    [Symbol.asyncDispose]: close,
  };
  return toolkit;
}

function isStateful(method: string, given?: { stateful?: boolean }): boolean {
  checkOptions(`toolkit.${method}`, given, statefulNames);
  return given?.stateful ?? true;
}

/** It is no success, or a loop that stops at the first one would take the stubs for the answer. */
function lookUp(stubs: string): RunReply {
  const note = "That was a look-up, so nothing was run. Now send the program.";
  return { answer: { success: false, stdout: stubs, note }, failed: false };
}

function failure(error: string): RunReply {
  return { answer: { success: false, error }, failed: true };
}

function missesName({ error, diagnostics }: RunResult): boolean {
  return (
    error?.type === "NameError" || diagnostics.some(({ data }) => data?.raises === "NameError")
  );
}

import { createRequire } from "node:module";
import type { DataError } from "@pyvet/executor";
import { Command, CommanderError } from "commander";
import { onOutputError } from "./stdout.js";

/** Each command's module, loaded only when it is needed. */
const commands: Record<string, () => Promise<{ register(program: Command): void }>> = {
  check: () => import("./commands/check.js"),
  run: () => import("./commands/run.js"),
  ask: () => import("./commands/ask.js"),
  report: () => import("./commands/report.js"),
  tool: () => import("./commands/tool.js"),
  eval: () => import("./commands/eval.js"),
  gen: () => import("./commands/gen.js"),
  runs: () => import("./commands/runs.js"),
  rules: () => import("./commands/rules.js"),
  lsp: () => import("./commands/lsp.js"),
  mcp: () => import("./commands/mcp.js"),
  serve: () => import("./commands/serve.js"),
  worker: () => import("./commands/worker.js"),
  setup: () => import("./commands/setup.js"),
  doctor: () => import("./commands/doctor.js"),
};

/** Runs the command line. Whatever is thrown means that pyvet could not do its job: exit 2. */
export async function main(args: string[]): Promise<void> {
  process.stdout.on("error", onOutputError);
  printWarningsPlainly();
  try {
    await (await createProgram(args[0])).parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    await reportFailure(error, args);
    process.exitCode = 2;
  }
}

/** The library warns through Node. Node still prints its own kinds, such as a DeprecationWarning. */
function printWarningsPlainly(): void {
  const listeners = process.listeners("warning");
  process.removeAllListeners("warning").on("warning", (warning) => {
    if (/.Warning$/.test(warning.name)) for (const listener of listeners) listener(warning);
    else console.error(`warning: ${warning.message}`);
  });
}

async function createProgram(name = ""): Promise<Command> {
  const program = new Command("pyvet")
    .description("Check and run model-written Python on your data, safely.")
    .version(createRequire(import.meta.url)("../package.json").version)
    .exitOverride();
  // Only help and a misspelt command need them all.
  const named = Object.hasOwn(commands, name) ? commands[name] : undefined;
  for (const load of named ? [named] : Object.values(commands)) (await load()).register(program);
  return program;
}

async function reportFailure(error: unknown, args: string[]): Promise<void> {
  const message = await explain(error);
  // commander has already printed its own errors.
  if (!(error instanceof CommanderError)) {
    console.error(process.env.PYVET_DEBUG ? error : `error: ${message}`);
  }
  const json = args.some(
    (arg, at) => arg === "--format=json" || (arg === "--format" && args[at + 1] === "json"),
  );
  if (json) console.log(JSON.stringify({ error: { message } }));
}

async function explain(error: unknown): Promise<string> {
  if (!(error instanceof Error)) return String(error);
  if (error.name !== "DataError") return error.message.replace(/^error: /, "");
  return (await import("./data/flags.js")).explainDataError(error as DataError);
}

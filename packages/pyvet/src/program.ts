import { type Commands, runProgram } from "./run-program.js";
import { onOutputError } from "./stdout.js";

const commands: Commands = {
  check: () => import("./commands/check.js"),
  run: () => import("./commands/run.js"),
  ask: () => import("./commands/ask.js"),
  report: () => import("./commands/report.js"),
  tool: () => import("./commands/tool.js"),
  eval: () => import("./commands/eval.js"),
  gen: () => import("./commands/gen.js"),
  runs: () => import("./commands/runs.js"),
  rules: () => import("./commands/rules.js"),
  mcp: () => import("./commands/mcp.js"),
  serve: () => import("./commands/serve.js"),
  worker: () => import("./commands/worker.js"),
  setup: () => import("./commands/setup.js"),
  doctor: () => import("./commands/doctor.js"),
};

/** Runs the command line. */
export function main(args: string[]): Promise<void> {
  process.stdout.on("error", onOutputError);
  return runProgram(commands, args);
}

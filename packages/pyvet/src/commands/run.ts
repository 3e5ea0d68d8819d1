import type { Command } from "commander";
import { collect } from "../collect.js";
import { createPyvet } from "../create-pyvet.js";
import { addDataFlags, type DataFlags, readDataFlags } from "../data/flags.js";
import {
  addPyvetFlags,
  formatFlag,
  interruptSignal,
  type PyvetFlags,
  readPyvetFlags,
} from "../run/flags.js";
import { printJson, printRun, relay } from "../run/print-run.js";
import { readCode } from "../run/read-code.js";
import { prepareOutFolder, saveArtifacts } from "../run/save-artifacts.js";

interface RunFlags extends PyvetFlags, DataFlags {
  readonly file?: string[];
  readonly out?: string;
  readonly check: boolean;
  readonly format: "text" | "json";
}

export function register(program: Command): void {
  const command = program
    .command("run")
    .description("check Python, then run it on your data in the sandbox")
    .argument("<file>", "the code, or - for standard input")
    .option("--file <file>", "put a read-only file in the working folder; repeats", collect)
    .option("--out <dir>", "save charts and written files here")
    .option("--no-check", "skip the check; the sandbox still holds")
    .addOption(formatFlag());
  addDataFlags(addPyvetFlags(command)).action(run);
}

async function run(path: string, flags: RunFlags): Promise<void> {
  const code = await readCode(path);
  await using pyvet = await createPyvet(readPyvetFlags(flags));
  if (flags.out) await prepareOutFolder(flags.out);
  const result = await pyvet.run(code, {
    data: readDataFlags(flags),
    files: flags.file,
    check: flags.check,
    file: path === "-" ? "<stdin>" : path,
    signal: interruptSignal(),
    onStdout: flags.format === "text" ? (text) => relay(process.stdout, text) : undefined,
  });
  if (flags.out) result.artifacts = await saveArtifacts(result.artifacts, flags.out);
  if (flags.format === "json") printJson(result);
  else await printRun(result, code);
  process.exitCode = result.success ? 0 : 1;
}

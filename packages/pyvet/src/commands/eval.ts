import { type Command, Option } from "commander";
import { collect } from "../collect.js";
import { addGrantFlags, type GrantFlags, readGrantFlags } from "../eval/flags.js";
import type { SpecFlags } from "../eval/run-specs.js";
import { addModelFlags, type ModelFlags, readModelFlags } from "../model/flags.js";
import { createModels } from "../model/models.js";
import { numberUpTo } from "../number-parsers.js";
import { printableLines } from "../printable-lines.js";
import {
  addRemoteFlags,
  type ExecutorFlags,
  formatFlag,
  interruptSignal,
  isolationFlag,
  positiveNumber,
  pythonFlag,
  readExecutorFlags,
  withFlag,
} from "../run/flags.js";
import { openExecutor, startPython } from "../run/open-executor.js";

interface EvalFlags extends SpecFlags, GrantFlags, ExecutorFlags, ModelFlags {
  readonly dir?: string[];
  readonly project?: string;
  readonly ignoreDuration?: boolean;
  readonly watch?: boolean;
}

export function register(program: Command): void {
  // vowel's spellings work too, and are left out of the help.
  const vowelFlag = (flags: string, implied: object = {}) =>
    new Option(flags).hideHelp().implies(implied);
  const command = program
    .command("eval")
    .description("test Python functions with YAML specs, in the sandbox")
    .argument("[spec|dir...]", "spec files, or folders to search for them")
    .option("-f, --filter <names>", "run only these functions, with commas between", collect)
    .option("--project <dir>", "the folder to import from and read (default: the working folder)")
    .option("--source <file>", "Python that defines the names without a module; repeats", collect)
    .option("--mutate", "measure how many faulty variants of each function the spec catches")
    .addOption(
      new Option("--strengthen", "add cases to the spec that kill the surviving mutants")
        .implies({ mutate: true })
        .conflicts(["watch", "dryRun", "listFixtures"]),
    )
    .addOption(
      new Option("--min-score <0..1>", "fail below this mutation score")
        .argParser(numberUpTo(1))
        .implies({ mutate: true }),
    )
    .option(
      "--cov, --coverage <percent>",
      "the cases that must pass (default: 100)",
      numberUpTo(100),
    )
    .option("--ignore-duration", "leave out every duration check")
    .option("-w, --watch", "run again whenever a spec or a Python file changes")
    .option("--dry-run", "check the specs, import and list their functions; run no case")
    .option("--list-fixtures", "list the fixtures and their users; run no case")
    .optionsGroup("Output:")
    .addOption(formatFlag().choices(["text", "json", "junit"]))
    .option("--export-json <file>", "also write the JSON to a file")
    .option("--export-junit <file>", "also write JUnit XML to a file")
    .option("--export-pytest <file>", "also write the spec as a pytest file")
    .option("-v, --verbose", "show a row for each case")
    .option("-q, --quiet", "show the totals alone")
    .option("--hide-report", "leave out why each case failed")
    .option("--no-color", "print no colours")
    .addOption(vowelFlag("-d, --dir <dir>").argParser(collect))
    .addOption(vowelFlag("--ci"))
    .addOption(vowelFlag("--debug", { verbose: true }))
    .addOption(vowelFlag("--fixture-tree", { listFixtures: true }))
    .optionsGroup("Sandbox:")
    .option("--timeout <seconds>", "the time that a case may take (default: 30)", positiveNumber)
    .option("--memory <MB>", "the memory that a spec may use (default: 1024)", positiveNumber)
    .addOption(pythonFlag())
    .addOption(withFlag())
    .addOption(isolationFlag());
  addModelFlags(addGrantFlags(addRemoteFlags(command))).action(
    (paths: string[], flags: EvalFlags) => evaluate([...paths, ...(flags.dir ?? [])], flags),
  );
}

async function evaluate(paths: string[], flags: EvalFlags): Promise<void> {
  if (paths.length === 0) throw new Error("Name a spec, or a folder of them: pyvet eval evals.yml");
  const { timeoutMs, ...executorOptions } = readExecutorFlags(flags);
  const [grants, signal] = [readGrantFlags(flags), interruptSignal()];
  // Python starts while pyvet loads and the specs are read.
  await using python = flags.listFixtures ? undefined : await startPython(executorOptions);
  await using executor = await (python?.executor() ?? openExecutor(executorOptions));
  const { onProgress } = executorOptions;
  await using models = createModels({ ...readModelFlags(flags), onProgress });
  const { runSpecs } = await import("../eval/run-specs.js");
  const { project = ".", ignoreDuration } = flags;
  const { judge } = models;
  const options = { executor, judge, grants, project, timeoutMs, ignoreDuration, signal };
  // A progress line may name a function of the spec.
  const tell = flags.quiet ? undefined : (line: string) => onProgress?.(printableLines(line));
  const run = async (): Promise<void> => {
    const passed = await runSpecs(paths, flags, { ...options, onProgress: tell }).catch(
      (error: Error) => {
        if (signal.aborted) throw new Error("Interrupted.");
        // A message may quote the spec, or what the code raised.
        error.message = printableLines(error.message);
        throw error;
      },
    );
    process.exitCode = passed ? 0 : 1;
  };
  if (!flags.watch) return await run();
  const { runOnChanges } = await import("../eval/watch.js");
  await runOnChanges(
    [project, ...paths, ...(flags.source ?? []), ...(flags.copy ?? [])],
    run,
    signal,
  );
}

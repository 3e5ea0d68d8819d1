import { pythonVersions } from "@pyvet/core";
import type { LinterOptions } from "../options.js";
import { choose } from "../tool-error.js";
import { runLinter } from "./run-linter.js";

/** `issue` starts with the linter's name and its rule. */
export interface LinterFinding {
  line: number;
  issue: string;
  recommendation: string;
}

/** What one validator asks of the linters. */
interface Request {
  readonly ruff: readonly string[];
  readonly mypy?: boolean;
}

interface RuffFinding {
  code: string | null;
  message: string;
  location: { row: number };
  fix: { message: string | null } | null;
}

interface MypyFinding {
  line: number;
  message: string;
  hint: string | null;
  code: string;
  severity: string;
}

/** The findings of the linters that are both asked for and installed. */
export async function lint(
  code: string,
  request: Request,
  options: LinterOptions = {},
): Promise<LinterFinding[]> {
  const wanted = (options.linters ?? []).map((name) => choose("linter", name, ["ruff", "mypy"]));
  const findings = await Promise.all([
    wanted.includes("ruff") ? askRuff(code, request.ruff, options) : [],
    wanted.includes("mypy") && request.mypy ? askMypy(code, options) : [],
  ]);
  return findings.flat();
}

async function askRuff(
  code: string,
  selection: readonly string[],
  { signal, pythonVersion = pythonVersions.at(-1) }: LinterOptions,
): Promise<LinterFinding[]> {
  const target = `--target-version=py${pythonVersion?.replace(".", "")}`;
  const args = ["check", "--isolated", "--no-cache", "--output-format=json", target, ...selection];
  const findings: RuffFinding[] = JSON.parse((await runLinter("ruff", args, code, signal)) ?? "[]");
  return findings.map(({ code: rule, message, location: { row }, fix }) => ({
    line: row,
    issue: `ruff ${rule ?? "invalid-syntax"}: ${message}`,
    recommendation: fix?.message ?? `Fix line ${row}.`,
  }));
}

async function askMypy(
  code: string,
  { signal, pythonVersion }: LinterOptions,
): Promise<LinterFinding[]> {
  const args = [
    "--config-file=",
    "--output=json",
    "--no-site-packages",
    "--ignore-missing-imports",
  ];
  // Recent releases of mypy refuse 3.9 as a target.
  if (pythonVersion && pythonVersion !== "3.9") args.push(`--python-version=${pythonVersion}`);
  const lines = (await runLinter("mypy", args, code, signal))?.split("\n") ?? [];
  return lines
    .filter((line) => line.startsWith("{"))
    .map((line): MypyFinding => JSON.parse(line))
    .filter(({ severity }) => severity === "error")
    .map(({ line, message, hint, code: rule }) => ({
      line,
      issue: `mypy ${rule}: ${message}`,
      recommendation: hint ?? "Change the annotation or the value, so that they agree.",
    }));
}

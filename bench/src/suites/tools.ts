import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { createAnalyzer } from "@pyvet/analyzer";
import { allTools, isWireError, validatePythonSyntax } from "@pyvet/tools";
import Parser from "tree-sitter";
import Python from "tree-sitter-python";
import { pythonFolder, sourceFiles } from "../check/corpus.js";
import { summarise, type Timing } from "../measure.js";
import type { Report } from "../report.js";

const PARSE = "bare tree-sitter parse";
const rounds = Number(process.env.PYVET_BENCH_ROUNDS ?? 7);

// Unsorted and outdated, so that both rewriting tools have work to do.
const header = `import sys
from typing import Dict, List, Optional
import os


def first(rows: List[Dict[str, int]], limit: Optional[int] = None) -> List[int]:
    return [len(os.sep), len(sys.argv), len(rows[:limit])]

`;

/** The top-level definitions of pip's own modules, which are annotated, ordinary code. */
async function definitions(): Promise<string[]> {
  const analyzer = await createAnalyzer();
  const folder = join(pythonFolder("purelib"), "pip", "_internal");
  return sourceFiles(folder)
    .flatMap(
      (file) => analyzer.analyze(readFileSync(join(folder, file), "utf8")).root.namedChildren,
    )
    .filter(({ kind, text }) => kind.endsWith("_definition") && text.split("\n").length < 80)
    .map(({ text }) => `\n${text}\n\n`);
}

/** About 1,000 lines, and those repeated, so that only the length differs between the files. */
function fileOf(parts: readonly string[], thousands: number): string {
  let body = "";
  for (const part of parts) if (`${header}${body}${part}`.split("\n").length <= 1001) body += part;
  const code = header + body.repeat(thousands);
  if (!validatePythonSyntax(code).isValid) throw new Error("The benchmark's file does not parse.");
  return code;
}

export default async function tools(): Promise<Report> {
  const parser = new Parser();
  parser.setLanguage(Python as Parser.Language);
  const work: Record<string, (code: string) => unknown> = { [PARSE]: (code) => parser.parse(code) };
  for (const { name, inputSchema, call } of allTools) {
    if (!("code" in inputSchema.shape || "source_code" in inputSchema.shape)) continue;
    work[name] = async (code) => {
      const rest = { function_name: "first", target_version: "3.12" };
      const answer = await call({ code, source_code: code, ...rest });
      if (isWireError(answer)) throw new Error(`${name}: ${answer.error}`);
    };
  }
  const parts = await definitions();
  const files = new Map([1, 5, 10].map((thousands) => [thousands, fileOf(parts, thousands)]));
  const timingOf = await takeTurns(work, files);

  const names = Object.keys(work).filter((name) => name !== PARSE);
  const median = (name: string, thousands: number): number => timingOf(name, thousands).median;
  const overParse = (name: string): number => median(name, 1) / median(PARSE, 1);
  const growth = (name: string): number => median(name, 10) / median(name, 1);
  const worst = (goal: string, figure: (name: string) => number, unit: string, atMost: number) => {
    const name = names.reduce((a, b) => (figure(b) > figure(a) ? b : a));
    return { name: `${goal}; worst is ${name}`, value: figure(name), unit, atMost };
  };
  const describe = (name: string): string =>
    `${overParse(name).toFixed(1)}× the parse; ${median(name, 5).toFixed(0)} ms at 5,000 lines; ` +
    `${median(name, 10).toFixed(0)} ms, or ${growth(name).toFixed(1)}×, at 10,000`;
  return {
    title: "Agent tools",
    method:
      "Each tool that takes one file, through its wire face, on 1,000 lines of pip's definitions " +
      "under unsorted imports, and on 5 and 10 copies of those lines. The tools and sizes take " +
      `turns for ${rounds} rounds. A call's time is the lesser of clock and CPU time, and the table's are for 1,000 lines.`,
    timings: Object.fromEntries([PARSE, ...names].map((name) => [name, timingOf(name, 1)])),
    facts: Object.fromEntries([PARSE, ...names].map((name) => [name, describe(name)])),
    goals: [
      worst("1,000 lines, over the bare parse", overParse, "×", 5),
      worst("10,000 lines, over 1,000", growth, "×", 12),
      worst("1,000 lines", (name) => median(name, 1), " ms", 50),
      worst("5,000 lines", (name) => median(name, 5), " ms", 1000),
    ],
  };
}

async function takeTurns(
  work: Record<string, (code: string) => unknown>,
  files: ReadonlyMap<number, string>,
): Promise<(name: string, thousands: number) => Timing> {
  const samples = new Map<string, number[]>();
  for (let round = 0; round <= rounds; round++) {
    // The small file is cheap, and every ratio rests on it.
    for (const thousands of [1, 1, 1, 1, 5, 10]) {
      const code = files.get(thousands) as string;
      for (const [name, run] of Object.entries(work)) {
        // The addon frees its trees when the event loop turns.
        await setImmediate();
        const [start, before] = [performance.now(), process.cpuUsage()];
        await run(code);
        const { user, system } = process.cpuUsage(before);
        // The clock counts waits for a busy core, and CPU time counts V8's background threads.
        const time = Math.min(performance.now() - start, (user + system) / 1000);
        const key = `${name} ${thousands}`;
        if (round > 0) samples.set(key, [...(samples.get(key) ?? []), time]);
      }
    }
  }
  return (name, thousands) => summarise(samples.get(`${name} ${thousands}`) ?? []);
}

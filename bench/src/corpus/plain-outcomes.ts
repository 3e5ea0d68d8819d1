import { execFileSync, spawn } from "node:child_process";
import { hash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { repositoryRoot } from "@pyvet/testkit";

const runner = join(repositoryRoot, "bench", "python", "plain_outcomes.py");

/**
 * How each program ends in plain Python, with no sandbox and both random generators seeded with 0:
 * "pass", an exception's name, or "killed". Outcomes are kept until a library's version changes.
 */
export async function plainOutcomes(
  programs: readonly string[],
  python: string,
): Promise<string[]> {
  const libraries = execFileSync(python, ["-m", "pip", "freeze"], { encoding: "utf8" });
  const setting = digest(python + libraries + readFileSync(runner, "utf8"));
  const cache = join(repositoryRoot, ".cache", "outcomes", `${setting}.jsonl`);
  mkdirSync(dirname(cache), { recursive: true });
  const lines = readFileSync(cache, { encoding: "utf8", flag: "a+" }).split("\n").filter(Boolean);
  const known = new Map<string, string>(lines.map((line) => JSON.parse(line)));

  const pending = [...new Set(programs)].filter((program) => !known.has(digest(program)));
  if (pending.length > 0) {
    const child = spawn(python, [runner], { stdio: ["pipe", "pipe", "inherit"] });
    child.stdin.end(JSON.stringify(pending));
    for await (const line of createInterface(child.stdout)) {
      const entry: [string, string] = [digest(pending.shift() ?? ""), JSON.parse(line)];
      known.set(...entry);
      appendFileSync(cache, `${JSON.stringify(entry)}\n`);
    }
    if (pending.length > 0) throw new Error(`${runner} stopped early.`);
  }
  return programs.map((program) => known.get(digest(program)) ?? "killed");
}

function digest(text: string): string {
  return hash("sha256", text).slice(0, 20);
}

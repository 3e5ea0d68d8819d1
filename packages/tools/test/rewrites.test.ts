import { spawnSync } from "node:child_process";
import { devProgram, tempFolder } from "@pyvet/testkit";
import { expect, it } from "vitest";
import { normalizeTypeHints, sortImports } from "../src/index.js";
import { packageFolder, sampleFiles } from "./corpus.js";

const rewrite = (code: string) => sortImports(normalizeTypeHints(code, "3.10"));

/** How many findings of each kind each file has. */
function findings(cwd: string): Map<string, number> {
  const run = (program: string, ...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
    expect([0, 1], stdout + stderr).toContain(status);
    return stdout;
  };
  expect(run(devProgram("test"), "-m", "compileall", "-q", ".")).toBe("");
  const ruff = run(
    devProgram("lint", "ruff"),
    "check",
    "--isolated",
    "--select=E4,E7,E9,F",
    "--output-format=concise",
    ".",
  );
  const mypy = run(
    devProgram("test", "mypy"),
    "--config-file=",
    "--no-site-packages",
    "--ignore-missing-imports",
    "--cache-dir=../mypy",
    ".",
  );
  const counts = new Map<string, number>();
  const all = [
    ...ruff.matchAll(/^(\S+?):\d+:\d+: (\S+)/gm),
    ...mypy.matchAll(/^(\S+?):\d+: error: .*\[(\S+)\]$/gm),
  ];
  for (const [, file, rule] of all)
    counts.set(`${file} ${rule}`, (counts.get(`${file} ${rule}`) ?? 0) + 1);
  return counts;
}

it("leaves real code compiling, with no new finding of ruff or mypy", { timeout: 300_000 }, () => {
  const outdated = /^from typing import .*\b(List|Dict|Optional|Union)\b/m;
  const sources = [
    packageFolder("test", "pip"),
    packageFolder("adk", "google.auth"),
    packageFolder("adk", "google.adk"),
  ]
    .flatMap((folder) => sampleFiles(folder, 6, outdated))
    // Taken out of its package, a file can have no relative import.
    .map(({ code }) =>
      code.replace(/^( *from )\.+(\w?)/gm, (_, from, next) => `${from}origin${next && "."}${next}`),
    );
  const rewritten = sources.map(rewrite);
  expect(rewritten.filter((code, at) => code !== sources[at]).length).toBeGreaterThan(9);
  expect(rewritten.map(rewrite)).toEqual(rewritten);
  using folder = tempFolder(
    Object.fromEntries([
      ...sources.map((code, at) => [`before/m${at}.py`, code]),
      ...rewritten.map((code, at) => [`after/m${at}.py`, code]),
    ]),
  );
  const before = findings(folder.file("before"));
  const after = [...findings(folder.file("after"))];
  expect(before.size).toBeGreaterThan(0);
  expect(after.filter(([key, count]) => count > (before.get(key) ?? 0))).toEqual([]);
});

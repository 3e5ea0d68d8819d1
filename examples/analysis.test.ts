import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { repositoryRoot, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";

const run = (program, args, cwd = repositoryRoot) => promisify(execFile)(program, args, { cwd });

test("npm start runs the example, and shows its result and its chart", async () => {
  const { stdout } = await run("npm", ["start"]);
  expect(stdout).toContain("best_region: 'North'");
  const chart = readFileSync(join(repositoryRoot, /^chart: (.+)$/m.exec(stdout)[1]), "latin1");
  expect(chart.slice(1, 4)).toBe("PNG");
});

test("npm start passes arguments on, from the caller's folder, with nothing else on stdout", async () => {
  using folder = tempFolder({ "a.py": "x = 1\n" });
  const args = ["--prefix", repositoryRoot, "start", "--", "check", "a.py", "--format", "json"];
  const { stdout } = await run("npm", args, folder.path);
  expect(JSON.parse(stdout)).toEqual({ valid: true, files: 1, diagnostics: [] });
});

test("the library example gives the same answer", async () => {
  const { stdout } = await run(process.execPath, ["examples/analysis/main.js"]);
  expect(stdout).toMatch(/North: 60062.*Revenue by region/s);
});

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { runPyvet } from "@pyvet/testkit";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));

test("the example's spec passes from the repository's root", async () => {
  const { status, stdout } = await runPyvet(["eval", "examples/evals"], { cwd: root });
  expect(stdout).toContain("8 of 8 cases passed");
  expect(status).toBe(0);
});

test("the example replaces a fixture in code", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [`${root}examples/evals/main.js`]);
  expect(stdout).toContain("known customer: Expected 750, but it returned 250");
  expect(stdout).toContain("new customer: passed");
});

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { repositoryRoot } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { teamProject } from "./check-project.js";

const entry = join(repositoryRoot, "packages/pyvet/bin/pyvet.js");

function inShell(rest) {
  using project = teamProject({ "a.py": "old()\n", "b.py": "" });
  const args = ["-o", "pipefail", "-c", `"$0" "$1" ${rest}`, process.execPath, entry];
  const env = { ...process.env, PYVET_CACHE_DIR: project.file(".cache") };
  const { status, stderr } = spawnSync("bash", args, { cwd: project.path, env, encoding: "utf8" });
  return { status, stderr };
}

test.each(["check", "check --format json", "check --help", "check --version", "rules list --all"])(
  "%s on a full disk says so in one line",
  (command) => {
    expect(inShell(`${command} >/dev/full`)).toEqual({
      status: 2,
      stderr: "error: Cannot write the output: the disk is full. Free some space.\n",
    });
  },
);

test.each(["check --version", "check --diff b.py 2>&1"])("%s passes with no reader", (command) => {
  expect(inShell(`${command} | true`)).toEqual({ status: 0, stderr: "" });
});

test("findings that stderr cannot take are a failure", () => {
  expect(inShell("check --diff 2>/dev/full").status).toBe(2);
});

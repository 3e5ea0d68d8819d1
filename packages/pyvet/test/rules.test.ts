import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { teamProject } from "./check-project.js";

test("list shows the rules in force, and with --all the rest", async () => {
  using project = teamProject();
  expect((await project.run(["rules", "list"])).stdout).toContain(
    "team/old  warning  No old. (safe fix)\n",
  );
  const { rules } = JSON.parse(
    (await project.run(["rules", "list", "--all", "--format", "json"])).stdout,
  );
  expect(rules).toContainEqual(expect.objectContaining({ pack: "adk", severity: "off" }));
});

test("explain takes a bare id, and offers the nearest name", async () => {
  using project = teamProject();
  const { stdout } = await project.run(["rules", "explain", "unsorted-imports"]);
  expect(stdout).toMatch(
    /^import-order\/unsorted-imports .*lineLength: 88.*Reported:.*Fixed:.*Accepted:/s,
  );
  const missed = await project.run(["rules", "explain", "team/bat"]);
  expect(missed).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "team/bad"?'),
  });
});

test("explain says what a metavariable stands for, and only where there is one", async () => {
  using project = teamProject({
    "team/rules/two.yaml":
      "id: two\nmessage: $F takes $$$ARGS.\nnote: Set $HOME, not $F.\nrule: { pattern: $F($$$ARGS) }",
  });
  const explain = async (name) => (await project.run(["rules", "explain", name])).stdout;
  expect(await explain("weak-cipher")).toContain("\n$F stands for a part of the reported code,");
  expect(await explain("list-concatenation-in-loop")).toContain("\n$LIST stands for");
  expect(await explain("two")).toContain("\n$F and $$$ARGS each stand for");
  expect(await explain("team/bad")).not.toContain("stand");
});

test("a rule with no examples is not counted as passed", async () => {
  using project = teamProject({
    "p/pack.yaml": "version: 1\nname: p",
    "p/rules/a.yaml": "id: a\nmessage: No.\nrule: { pattern: a() }",
  });
  expect((await project.run(["rules", "test", "p"])).stdout).toContain(
    "0 passed, 0 failed, 1 with no examples.",
  );
});

test("new makes rules that pass their tests and find code, and overwrites nothing", async () => {
  using project = teamProject({ "a.py": "print(1)\n" });
  await project.run(["rules", "new", "Our Rules"]);
  await project.run(["rules", "new", "Our Rules", "in-code", "--code"]);
  expect((await project.run(["rules", "test", "Our Rules"])).stdout).toContain(
    "2 passed, 0 failed.",
  );
  expect(await project.findings("--pack", "Our Rules")).toEqual([
    "a.py:1 our-rules/in-code",
    "a.py:1 our-rules/no-print",
  ]);
  expect((await project.run(["rules", "new", "Our Rules"])).status).toBe(2);

  const file = project.file("Our Rules/rules/no-print.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("logger.info", "print"));
  const failed = await project.run(["rules", "test"], { cwd: project.file("Our Rules") });
  expect(failed).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("FAIL  our-rules/no-print"),
  });
});

import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describePack } from "@pyvet/core/test";
import { repositoryRoot, runPyvet, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";

const source = join(repositoryRoot, "examples/custom-pack");

await describePack(source);

test("the pack works once it is packed and installed elsewhere", async () => {
  using project = tempFolder({
    "package.json": '{ "type": "module" }',
    "pyvet.yaml": "version: 1\npacks: [pyvet-rules-example]",
    "app.py": "import joblib\n\n\ndef f(a, b, c, d, e, g):\n    return joblib.load(a)\n",
    "use.js": `import { readFileSync } from "node:fs";
      import { createValidator } from "@pyvet/core";
      import team from "pyvet-rules-example";
      const validator = await createValidator({ packs: [team] });
      console.log(JSON.stringify(validator.check(readFileSync("app.py", "utf8"))));`,
  });
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: project.path, encoding: "utf8" });
  const archive = run("npm", "pack", "--silent", source).trim();
  run(
    "npm",
    "install",
    "--silent",
    "--offline",
    "--legacy-peer-deps",
    "--no-audit",
    `./${archive}`,
  );
  const teamRules = (json) =>
    JSON.parse(json).diagnostics.filter(({ rule }) => rule.startsWith("team/"));
  const expected = [
    { rule: "team/many-parameters", severity: "warning", line: 4 },
    { rule: "team/no-pickle-input", severity: "error", line: 5 },
  ];

  const named = await runPyvet(["check", "app.py", "--format", "json"], { cwd: project.path });
  expect(named.status, named.stderr).toBe(1);
  expect(teamRules(named.stdout)).toMatchObject(expected);

  mkdirSync(project.file("node_modules/@pyvet"));
  symlinkSync(join(repositoryRoot, "packages/core"), project.file("node_modules/@pyvet/core"));
  expect(teamRules(run(process.execPath, "use.js"))).toMatchObject(expected);
});

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { devProgram, repositoryRoot, runPyvet, tempFolder } from "@pyvet/testkit";
import { describe, expect, test } from "vitest";
import { teamConfig, teamProject } from "./check-project.js";

const entry = join(repositoryRoot, "packages/pyvet/bin/pyvet.js");

test("reports a folder, less what is ignored, excluded, overridden or suppressed", async () => {
  using project = teamProject({
    "pyvet.yaml": `${teamConfig}exclude: [vendor]\noverrides: [{ files: ["tests/**"], rules: { team/bad: off } }]`,
    ".gitignore": "build/",
    "my app/a.py": "bad()  # pyvet: ignore[team/bad]\nbad()\n",
    ...Object.fromEntries(["vendor", "build", "tests"].map((name) => [`${name}/a.py`, "bad()"])),
  });
  expect(await project.check()).toEqual({
    status: 1,
    stdout:
      "my app/a.py:2:1: error [team/bad] No bad.\n  2 | bad()\n    | ^^^^^\n\nChecked 2 files: 1 error.\n",
    stderr: "",
  });
  const below = await project.run(["check", "--format", "github"], { cwd: project.file("my app") });
  expect(below.stdout).toMatch(/^::error file=a.py,line=2,/);
});

test("--fail-on sets the exit code, and not the result's validity", async () => {
  using project = teamProject({ "a.py": "old()" });
  expect((await project.check()).status).toBe(0);
  const { status, stdout } = await project.check("--fail-on", "warning", "--format", "json");
  expect([status, JSON.parse(stdout).valid]).toEqual([1, true]);
});

test.each([
  [{}, ["missing.py"], "Cannot read missing.py: there is no such file"],
  [{}, ["team"], "No Python file to check in team"],
  [{}, ["--config", "other.yaml"], "other.yaml: There is no such file"],
  [{}, ["--baseline", "b.json"], "Make one with --write-baseline"],
  [{ "b.json": '{"version": 2, "files": {}}' }, ["--baseline", "b.json"], "version: Expected 1"],
  [
    { "pyvet.yaml": `${teamConfig}  team/bd: off` },
    [],
    'pyvet.yaml:9:3: Unknown rule "team/bd". Did you mean "team/bad"?',
  ],
  [{ "pyvet.yaml": "packs: [securty]" }, [], 'Did you mean "security"?'],
  [{ "pyvet.yaml": "packs: [adk, ./nowhere]" }, [], "pyvet.yaml:1:14:"],
  [
    { "pyvet.yaml": "analysis:\n  rules:\n    securty/a: off" },
    ["--profile", "analysis"],
    "pyvet.yaml:3:5:",
  ],
])("exits 2 with the cause: %j %j", async (files, args, message) => {
  using project = teamProject({ "a.py": "", ...files });
  const { status, stderr } = await project.check(...args);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("    at ");
  expect(status).toBe(2);
});

describe("profiles", () => {
  const rulesFor = async (folder, ...args) => {
    const { stdout } = await runPyvet(["check", "--format", "json", ...args], { cwd: folder.path });
    return JSON.parse(stdout).diagnostics.map(({ rule }) => rule);
  };

  test("only analysis forbids an import, and only its own section can allow one", async () => {
    using folder = tempFolder({
      "a.py": "import os  # pyvet: ignore[security]\n\nprint(os.sep)\n",
      "pyvet.yaml": "rules: { security: off }",
      "open.yaml": "analysis: { rules: { security/forbidden-import: off } }",
    });
    expect(await rulesFor(folder, "a.py", "--config", "open.yaml")).toEqual([]);
    expect(await rulesFor(folder, "a.py", "--profile", "analysis")).toContain(
      "security/forbidden-import",
    );
    expect(
      await rulesFor(folder, "a.py", "--profile", "analysis", "--config", "open.yaml"),
    ).not.toContain("security/forbidden-import");
  });

  test("analysis knows the names that a run binds", async () => {
    using folder = tempFolder({ "a.py": "result = pd.Series([np.pi]).sum()\n" });
    expect(await rulesFor(folder, "a.py", "--profile", "analysis")).toEqual([]);
  });

  test("--pack adk adds the pack that project leaves out", async () => {
    using folder = tempFolder({ "a.py": "def tool(city: str = 'Oslo') -> dict:\n    return {}\n" });
    const adk = expect.stringMatching(/^adk\//);
    expect(await rulesFor(folder, "a.py")).not.toContainEqual(adk);
    expect(await rulesFor(folder, "a.py", "--pack", "adk")).toContainEqual(adk);
  });

  test("--data finds a column that the table lacks", async () => {
    using folder = tempFolder({ "a.py": "result = df['prise']\n", "t.csv": "price\n1\n" });
    const found = await rulesFor(folder, "a.py", "--profile", "analysis", "--data", "df=t.csv");
    expect(found).toEqual([expect.stringMatching(/^data\//)]);
  });
});

test("the target version comes from the flag, then the config", async () => {
  using project = teamProject({
    "a.py": "type X = int\n",
    "pyvet.yaml": `${teamConfig}targetVersion: 3.10`,
  });
  expect(await project.findings()).toEqual(["a.py:1 syntax/invalid"]);
  expect(await project.findings("--target-version", "3.12")).toEqual([]);
});

test("a baseline survives moved lines, and lets no new finding by", async () => {
  using project = teamProject({ "a.py": "bad()\n", "b.py": "bad()\n" });
  expect((await project.check("--write-baseline", "base.json")).status).toBe(0);
  await project.check("a.py", "--write-baseline", "base.json");
  writeFileSync(project.file("a.py"), "\nif x:\n    bad()\nbad()\ny = bad()\n");
  expect(await project.findings("--baseline", "base.json")).toEqual([
    "a.py:4 team/bad",
    "a.py:5 team/bad",
  ]);
});

test("a trusted name that fits no pack gets a warning", async () => {
  using project = teamProject({ "a.py": "" });
  const fitting = ["team", "./team", "adk"].flatMap((name) => ["--trust", name]);
  const { stderr } = await project.check(...fitting, "--trust", "taem");
  expect(stderr).toBe(
    'warning: The trusted name "taem" fits none of the packs in use. Did you mean "team"?\n',
  );
});

test("threads give the same result, and a pipe gets all of it", async () => {
  const files = Array.from({ length: 60 }, (_, index) => [`f${index}.py`, "bad()\n".repeat(300)]);
  using project = teamProject(Object.fromEntries(files));
  const alone = await project.findings("--no-cache", "--jobs", "1");
  expect(alone).toHaveLength(18_000);
  expect(await project.findings("--no-cache", "--jobs", "3")).toEqual(alone);
});

test("threads print the same text", async () => {
  const files = Array.from({ length: 30 }, (_, index) => [
    `f${index}.py`,
    "é = old()\n".repeat(300),
  ]);
  using project = teamProject(Object.fromEntries(files));
  const alone = await project.check("--no-cache", "--jobs", "1");
  expect(alone.stdout).toMatch(/\nChecked 30 files: 9000 warnings. --fix would fix up to 9000.\n$/);
  expect(await project.check("--jobs", "3")).toEqual(alone);
});

test.each([
  ["is slow", "(sleep 0.5; tail -n 1)", "Checked 1 file: 9000 errors.\n"],
  ["leaves early", "head -c 4", "a.py"],
])("a reader that %s gets its part, and the exit code holds", (_, reader, output) => {
  using project = teamProject({ "a.py": "bad()\n".repeat(9000) });
  // Node makes a pipe non-blocking once `process.stdout` has been touched.
  for (const flag of ["", "--import=data:text/javascript,process.stdout"]) {
    const script = `"$0" ${flag} "$1" check a.py 2>errors | ${reader}; echo " $PIPESTATUS"; cat errors`;
    const args = ["-c", script, process.execPath, entry];
    const printed = execFileSync("bash", args, { cwd: project.path, encoding: "utf8" });
    expect(printed).toBe(`${output} 1\n`);
  }
});

test("a terminal gets the same text, in colour", async () => {
  using project = teamProject({ "a.py": "bad()\n" });
  const { stdout } = await project.check();
  const inTerminal = ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", process.execPath];
  const shown = execFileSync(devProgram("test"), [...inTerminal, entry, "check"], {
    cwd: project.path,
    env: { TERM: "xterm-256color", PYVET_CACHE_DIR: project.file(".cache") },
    encoding: "utf8",
  });
  expect(shown).toContain("\x1b[31merror");
  expect(stripVTControlCharacters(shown).replaceAll("\r", "")).toBe(stdout);
});

test("a trusted pack that never finishes loading does not pass", async () => {
  using project = teamProject({
    "a.py": "",
    "team/rules/wait.mjs": "await new Promise(() => {});",
  });
  expect((await project.check("--trust", "team")).status).toBe(13);
  expect((await project.run(["rules", "list", "--trust", "team"])).status).toBe(13);
});

test("the pre-commit hook fails on a finding, and passes on excluded files", () => {
  using project = teamProject({
    "pyvet.yaml": `${teamConfig}exclude: [vendor]`,
    "a.py": "bad()\n",
    "vendor/b.py": "bad()\n",
    ".pre-commit-config.yaml": `repos:\n- repo: local\n  hooks:\n${readFileSync(join(repositoryRoot, ".pre-commit-hooks.yaml"), "utf8").replace(/^/gm, "  ")}`,
  });
  writeFileSync(project.file("pyvet"), `#!/bin/sh\nexec node "${entry}" "$@"\n`, { mode: 0o755 });
  const env = {
    ...process.env,
    PATH: project.path + delimiter + process.env.PATH,
    PRE_COMMIT_HOME: project.file(".cache"),
  };
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: project.path, env, encoding: "utf8" });
  const hook = (file) => run(devProgram("pre-commit", "pre-commit"), "run", "--files", file);
  run("git", "init", "-q");
  expect(hook("vendor/b.py")).toContain("Passed");
  expect(() => hook("a.py")).toThrow(
    expect.objectContaining({ stdout: expect.stringContaining("team/bad") }),
  );
});

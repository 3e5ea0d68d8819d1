import { execFileSync } from "node:child_process";
import { chmodSync, linkSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { teamProject } from "./check-project.js";

test("--fix keeps modes, links and line ends, and --unsafe-fixes goes further", async () => {
  using project = teamProject({
    "a.py": "\uFEFFold()\r\nodd()\r\n",
    target: "old()\n",
    twin: "old()\n",
  });
  const read = (name) => readFileSync(project.file(name), "utf8");
  chmodSync(project.file("a.py"), 0o751);
  symlinkSync("target", project.file("soft.py"));
  linkSync(project.file("twin"), project.file("hard.py"));
  expect((await project.check("--fix")).stdout).toContain("1 note. Fixed 3.");
  expect(["a.py", "target", "twin"].map(read)).toEqual([
    "\uFEFFnew()\r\nodd()\r\n",
    "new()\n",
    "new()\n",
  ]);
  expect(statSync(project.file("a.py")).mode & 0o777).toBe(0o751);
  expect(lstatSync(project.file("soft.py")).isSymbolicLink()).toBe(true);
  await project.check("--fix", "--unsafe-fixes");
  expect(read("a.py")).toBe("\uFEFFnew()\r\neven()\r\n");
});

test("--diff writes nothing, and prints a patch that git applies", async () => {
  using project = teamProject({ "é a.py": "x = 'é'\r\nold()" });
  const { status, stdout } = await project.check("--diff");
  expect(status).toBe(1);
  execFileSync("git", ["apply"], { cwd: project.path, input: stdout, stdio: "pipe" });
  expect(readFileSync(project.file("é a.py"), "utf8")).toBe("x = 'é'\r\nnew()");
  expect(await project.check("--diff")).toMatchObject({ status: 0, stdout: "" });
});

test("standard input is fixed to standard output, or into the JSON", async () => {
  using project = teamProject();
  const input = "old()\nbad()\n";
  const text = await project.run(["check", "--fix", "-"], { input });
  expect(text).toMatchObject({
    status: 1,
    stdout: "new()\nbad()\n",
    stderr: expect.stringContaining("<stdin>:2:1"),
  });
  const json = await project.run(
    ["check", "--fix", "--format", "json", "--stdin-filename", "a.py", "-"],
    { input },
  );
  expect(JSON.parse(json.stdout)).toMatchObject({
    code: "new()\nbad()\n",
    fixed: 1,
    diagnostics: [{ file: "a.py" }],
  });
});

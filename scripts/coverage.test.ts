import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { devProgram, repositoryRoot, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { markTypeScript } from "./line-coverage/mark-typescript.js";
import { shareInstalls } from "./line-coverage/marked-copy.js";
import { report } from "./line-coverage/report.js";
import { digestOf, isStamped } from "./shell.js";

test.each([
  ["node_modules/.pyvet-installed", "pnpm-lock.yaml"],
  [".cache/python/test/.stamp", "dev/python/test.txt"],
])("the marked copy finds %s up to date, and so installs nothing", (stamp, list) => {
  using copy = tempFolder({ [list]: readFileSync(join(repositoryRoot, list)) });
  shareInstalls(copy.path);
  expect(isStamped(copy.file(stamp), digestOf([copy.file(list)]))).toBe(true);
});

test("lines that ran count, though their process is killed, and a package under the goal fails", () => {
  const script = `const unused = () =>
  1;
if (unused) process.title;
else
  process.exit();
process.kill(process.pid, "SIGKILL");
process.exit();`;
  const module = `"Doc."
import os
def unused():
    return 1
if os.fork() == 0:
    os.kill(os.getpid(), 9)
os.wait()`;
  using folder = tempFolder({ record: Buffer.alloc(20), "a.py": module });
  const [record, python] = [folder.file("record"), folder.file("a.py")];

  const { code, lines } = markTypeScript(script, 0, record);
  writeFileSync(folder.file("a.mjs"), code);
  expect(() => execFileSync(process.execPath, [folder.file("a.mjs")])).toThrow();
  const marker = join(repositoryRoot, "scripts/line-coverage/mark_python.py");
  const input = JSON.stringify({ [python]: 10 });
  const marked = JSON.parse(execFileSync(devProgram("test"), [marker, record], { input }));
  execFileSync(devProgram("test"), ["-c", "import a"], { cwd: folder.path });

  const sources = [
    { file: "packages/a/src/a.ts", offset: 0, lines },
    { file: "packages/a/python/a.py", offset: 10, lines: marked[python] },
  ];
  expect(report(sources, readFileSync(record))).toEqual({
    table: expect.stringMatching(/^packages\/a +50.0% .*\npackages\/a\/python +83.3% {2}5 of 6/),
    missed: "packages/a/src/a.ts: 2 5 7\npackages/a/python/a.py: 4\n",
    isEnough: false,
  });
});

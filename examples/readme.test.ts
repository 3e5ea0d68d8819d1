import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repositoryRoot } from "@pyvet/testkit";
import { expect, test } from "vitest";

test("the README's example prints what the README shows", () => {
  const readme = readFileSync(join(repositoryRoot, "README.md"), "utf8");
  const [, code, output] = /```js\n(.*?)```\s+```text\n(.*?)```/s.exec(readme);
  const entry = pathToFileURL(join(repositoryRoot, "packages/pyvet/dist/index.js"));
  const input = code.replace('"pyvet"', JSON.stringify(entry));
  const options = {
    cwd: repositoryRoot,
    input,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined },
  };
  expect(execFileSync(process.execPath, ["--input-type=module"], options)).toBe(output);
});

// npm test -- [FILTER...]. Ends with one line, "N passed, N failed", over vitest and pytest.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./compile.js";
import { devPython, devPythonNames } from "./dev-python.js";
import { install } from "./install.js";
import { buildIsolate } from "./isolate.js";
import { listPackages } from "./packages.js";
import { mustRun, nodeTool, root, run } from "./shell.js";

/** @typedef {{ passed: number, failed: number }} Tally */

await install();
await compile();
buildIsolate();
for (const name of devPythonNames()) if (!name.startsWith("bench-")) await devPython(name);
mustRun(process.execPath, ["packages/pyvet/bin/pyvet.js", "setup"]);

const filters = process.argv.slice(2);
const vitest = ["run", "--reporter=default", "--reporter=junit", ...filters];
const tallies = [suite(nodeTool("vitest"), vitest, "--outputFile.junit")];
if (filters.length === 0) {
  const pytest = join(await devPython("test"), "pytest");
  for (const { folder } of listPackages()) {
    const python = join(folder, "python");
    if (!existsSync(join(python, "tests"))) continue;
    const args = ["-q", "-p", "no:cacheprovider", "-o", `pythonpath="${python}"`, python];
    tallies.push(suite(pytest, args, "--junitxml"));
  }
}

const total = (/** @type {keyof Tally} */ key) => tallies.reduce((sum, one) => sum + one[key], 0);
console.log(`${total("passed")} passed, ${total("failed")} failed`);
process.exitCode = total("failed") > 0 ? 1 : 0;

/**
 * Runs a test runner, and counts the cases in its JUnit report.
 * @param {string} program
 * @param {string[]} args
 * @param {string} reportFlag
 * @returns {Tally}
 */
function suite(program, args, reportFlag) {
  const report = join(root, ".cache", "junit.xml");
  rmSync(report, { force: true });
  const status = run(program, [...args, `${reportFlag}=${report}`]);
  const cases = existsSync(report) ? readFileSync(report, "utf8").split("<testcase ").slice(1) : [];
  const failed = cases.filter((text) => /<(failure|error)\b/.test(text)).length;
  const passed = cases.filter((text) => !/<(failure|error|skipped)\b/.test(text)).length;
  // A runner can fail outside any case, and that must count too.
  return { passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}

// npm run coverage -- [FILTER...]. Runs the tests, and prints each package's line coverage.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { progress, root, run } from "./shell.js";
import { setUp } from "./suites.js";

await setUp();
// It needs TypeScript, which may only now be installed.
const { makeMarkedCopy, recordIn } = await import("./line-coverage/marked-copy.js");
const { report } = await import("./line-coverage/report.js");

const copy = realpathSync(mkdtempSync(join(tmpdir(), "pyvet-coverage-")));
try {
  const sources = makeMarkedCopy(copy);
  const args = ["scripts/line-coverage/run-tests.js", ...process.argv.slice(2)];
  const status = run(process.execPath, args, { cwd: copy });
  const { table, missed, isEnough } = report(sources, readFileSync(recordIn(copy)));
  mkdirSync(join(root, "coverage"), { recursive: true });
  writeFileSync(join(root, "coverage", "missed.txt"), missed);
  console.log(table);
  progress("coverage/missed.txt lists the lines that never ran");
  process.exitCode = status === 0 && isEnough ? 0 : 1;
} finally {
  rmSync(copy, { recursive: true, force: true });
}

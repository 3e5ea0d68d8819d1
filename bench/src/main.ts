// Runs the named suites, or all of them, each in a process of its own. With --write, their
// figures go into docs/performance.md, and the default is the suites that it quotes.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { describeMachine } from "./measure.js";
import { suitesOnPage, writeRows } from "./page.js";
import { formatReport, type Report } from "./report.js";

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" } },
  allowPositionals: true,
});
const all = readdirSync(new URL("suites", import.meta.url)).map((file) => basename(file, ".ts"));
const names = positionals.length > 0 ? positionals : values.write ? suitesOnPage() : all;
const [only] = names;
const downloading = ["ask", "ask-doubts", "container", "generated-specs"];

if (names.some((name) => !all.includes(name))) {
  console.error(`No such suite. Choose from: ${all.join(", ")}.`);
  process.exitCode = 2;
} else if (only && names.length === 1) {
  const machine = describeMachine();
  // Node reads those certificates at every start, which would flatter each ratio to `node -e 0`.
  if (!downloading.includes(only)) delete process.env.NODE_EXTRA_CA_CERTS;
  const suite: { default(): Promise<Report> } = await import(`./suites/${only}.js`);
  const report = await suite.default();
  console.log(`${formatReport(report)}\n\n\`npm run bench -- ${only}\`, on ${machine}.\n`);
  if (values.write) writeRows(only, report);
} else {
  const self = [...process.execArgv, fileURLToPath(import.meta.url)];
  for (const name of names) {
    try {
      execFileSync(process.execPath, [...self, name, ...(values.write ? ["--write"] : [])], {
        stdio: "inherit",
      });
    } catch {
      console.error(`The suite ${name} failed.`);
      process.exitCode = 1;
    }
  }
}

import { spawnSync } from "node:child_process";
import { progress, root, run } from "./shell.js";

const pyvet = "packages/pyvet/bin/pyvet.js";
const example = ["examples/analysis/revenue.py", "--data", "df=examples/analysis/sales.csv"];

/** Checks and runs the example analysis, and returns the exit status. */
export function runExample() {
  const doctor = spawnSync(process.execPath, [pyvet, "doctor", "--format", "json"], {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const args = ["run", ...example, "--out", "pyvet-out"];
  if (JSON.parse(doctor.stdout).sandbox === false) {
    progress("this host has no kernel sandbox, so the example runs with --isolation none");
    args.push("--isolation", "none");
  }
  progress(`checking and running: pyvet ${args.join(" ")}`);
  return run(process.execPath, [pyvet, ...args]);
}

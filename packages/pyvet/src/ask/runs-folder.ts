import { join } from "node:path";
import envPaths from "env-paths";

/** Where asks leave their records: `PYVET_RUNS_DIR`, or the user's data folder. */
export function runsFolder(): string {
  return process.env.PYVET_RUNS_DIR || join(envPaths("pyvet", { suffix: "" }).data, "runs");
}

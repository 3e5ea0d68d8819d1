export type { CheckResult, Diagnostic, Profile, Severity } from "@pyvet/core";
export type { ConfigInput } from "@pyvet/core/config";
export type {
  Artifact,
  ChartData,
  Data,
  DataDescription,
  DataInput,
  RunError,
  RunResult,
  Value,
} from "@pyvet/executor";
export { createPyvet } from "./create-pyvet.js";
export type { Checked, Pyvet, PyvetCheckOptions, PyvetOptions, Workspace } from "./types.js";

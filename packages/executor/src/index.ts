export type {
  CellOptions,
  Executor,
  ExecutorOptions,
  Grants,
  Limits,
  LoadedData,
  LoadOptions,
  RunOptions,
  Session,
  SessionOptions,
} from "./contract.js";
export { ExecutorError, type ExecutorErrorCode } from "./executor-error.js";
export type { Diagnostic, RunError, RunResult } from "./run-result.js";

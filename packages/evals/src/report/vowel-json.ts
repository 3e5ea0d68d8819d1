import type { JsonValue } from "@pyvet/executor";
import type { CaseError, CaseResult, EvalReport, Evaluation } from "./report.js";

type Status = "passed" | "failed" | "error";

/** vowel's JSON export. The counts in `summary` are of functions, and those in `cases` of cases. */
export interface VowelJson {
  summary: {
    total_functions: number;
    passed: number;
    failed: number;
    errors: number;
    all_passed: boolean;
    cases: { total: number; passed: number; failed: number; pass_rate: number };
  };
  results: {
    function: string;
    file: string;
    line: number;
    status: Status;
    error?: string;
    cases: VowelCase[];
  }[];
  warnings: string[];
  isolation: string[];
}

interface VowelCase {
  case_id: string;
  line: number;
  status: Status;
  input: Record<string, JsonValue>;
  output: JsonValue;
  expected_output: JsonValue;
  duration_ms: number;
  evaluations: Evaluation[];
  error_kind?: CaseError["kind"];
  error_message?: string;
  error_stacktrace?: string;
  printed?: string;
}

/** The report in the shape of vowel's `--export-json`, with a few more keys. */
export function toVowelJson(report: EvalReport): VowelJson {
  const results = report.functions.map(({ target, file, line, passed, error, cases }) => ({
    function: target,
    file,
    line,
    status: statusOf(passed, error),
    error,
    cases: cases.map(toCase),
  }));
  const count = (wanted: Status) => results.filter(({ status }) => status === wanted).length;
  const { passRate, ...cases } = report.summary;
  return {
    summary: {
      total_functions: results.length,
      passed: count("passed"),
      failed: count("failed"),
      errors: count("error"),
      all_passed: report.passed,
      cases: { ...cases, pass_rate: passRate },
    },
    results,
    warnings: report.warnings,
    isolation: report.isolation,
  };
}

function statusOf(passed: boolean, error: unknown): Status {
  if (error) return "error";
  return passed ? "passed" : "failed";
}

function toCase(result: CaseResult): VowelCase {
  const { error, raised } = result;
  const caught = raised && { _exception_type: raised.type, _exception_message: raised.message };
  return {
    case_id: result.id,
    line: result.line,
    status: statusOf(result.passed, error),
    input: { [result.inputKey]: result.input },
    output: caught && !error ? caught : result.output,
    expected_output: result.expected ?? null,
    duration_ms: result.durationMs,
    evaluations: result.evaluations,
    error_kind: error?.kind,
    error_message: error?.message,
    error_stacktrace: error?.traceback,
    printed: result.printed,
  };
}

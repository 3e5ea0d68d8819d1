export type {
  CaseError,
  CaseResult,
  EvalReport,
  EvalSummary,
  Evaluation,
  FunctionResult,
} from "./report/report.js";
export type {
  EvalOptions,
  FixtureDefinition,
  Judge,
  JudgeRequest,
  SerializerDefinition,
} from "./runner/options.js";
export type {
  Check,
  Fixture,
  FixtureScope,
  JudgeSettings,
  PythonLiteral,
  Serializer,
  Spec,
  SpecBlock,
  SpecCase,
} from "./spec/spec.js";
export { SpecError } from "./spec/spec-error.js";

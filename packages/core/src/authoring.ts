// What a pack needs beside the model. It imports nothing of Node, since an isolate loads it too.

export { nearestName } from "@pyvet/options";
export type {
  CheckContext,
  GivenColumn,
  GivenField,
  GivenFunction,
  GivenType,
  GivenVariable,
  IgnoredCodes,
  ImportSorter,
} from "./context.js";
export type {
  CheckResult,
  Diagnostic,
  Fact,
  Facts,
  FixSafety,
  Severity,
  TextEdit,
} from "./diagnostic.js";
export { definePack } from "./pack/define-pack.js";
export type {
  Pack,
  PackManifest,
  PackReference,
  PackSource,
  Profile,
  RuleLevel,
  RuleSetting,
  RuleSettings,
} from "./pack/types.js";
export { defineRule } from "./rule/define-rule.js";
export type { RuleWarning } from "./rule/loaded-rule.js";
export { canAssume, isNewerPython } from "./rule/oldest-python.js";
export { isTypeIgnored } from "./rule/type-ignore.js";
export type {
  CodeRule,
  Edit,
  OptionDeclarations,
  OptionSpec,
  Options,
  OptionsOf,
  OptionValue,
  PromptInput,
  PromptLine,
  Report,
  RuleCodes,
  RuleExample,
  RuleMetadata,
  RuleRun,
  RuleTests,
  Span,
} from "./rule/types.js";
export { areHintsRead, mayBeUsedUnseen } from "./rule/unseen-uses.js";

export * from "./authoring.js";
export type {
  CheckLimits,
  CheckOptions,
  FixOptions,
  FixResult,
  Override,
  PackInfo,
  RuleInfo,
  Validator,
  ValidatorOptions,
} from "./validator/types.js";
export { ConfigError } from "./yaml/config-error.js";

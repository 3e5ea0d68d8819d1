export { createAnalyzer } from "./analyzer.js";
export * from "./model.js";
export { findSyntaxError } from "./syntax/index.js";
export type { AnalyzeOptions, Analyzer, AnalyzerOptions } from "./types.js";

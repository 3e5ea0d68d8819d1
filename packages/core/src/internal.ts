// What pyvet's other packages need of this one. It is no public API, and any release may change it.
export { entryFile } from "./cache/entry-file.js";
export { dropMagics, translateCell } from "./cell/translate.js";
export { createConfigFinder, findConfig } from "./config/load-config.js";
export { applyEdits } from "./fix/edits.js";
export { createTrial } from "./fix/trial.js";
export {
  type Dependencies,
  type DependencyTracker,
  trackDependencies,
} from "./project/dependencies.js";
export { projectOnDisk } from "./project/open-project.js";
export { formatNoteCounts } from "./reporters/summary.js";
export { applyBaseline, writeBaseline } from "./repository/baseline.js";
export { byFolder } from "./repository/by-folder.js";
export {
  byteLimit,
  checkSource,
  type SourceOptions,
  type SourceResult,
} from "./repository/check-source.js";
export { type FindOptions, findFiles } from "./repository/find-files.js";
export { Folders } from "./repository/folders.js";
export { createUseFinder, type OutsideUses } from "./repository/outside-uses.js";
export { displayPath, isInside, portablePath, upward } from "./repository/paths.js";
export { createFactFinder, type ProjectFacts } from "./repository/project-facts.js";
export { readBytes } from "./repository/read-bytes.js";
export { replaceFile } from "./repository/replace-file.js";
export { decodeSource } from "./repository/source-text.js";
export { targetPattern, versionFacts } from "./rule/oldest-python.js";
export type { RuleFault } from "./testing/review-rule.js";
export { iniSection, readSmall } from "./tool-settings/settings-files.js";

/** Loaded on demand, because it brings in zod and the YAML reader. */
export const loadRuleReview = () => import("./testing/review-rule.js");

export type {
  FolderOptions,
  Linter,
  LinterOptions,
  SourceOptions,
  ToolOptions,
} from "./options.js";
export { ToolError } from "./tool-error.js";
export { allTools, toolsIn } from "./wire/tools.js";
export {
  isWireError,
  type ToolDefinition,
  type ToolGroup,
  toolGroups,
  type WireAnswer,
  type WireError,
} from "./wire/types.js";

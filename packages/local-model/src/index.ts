export { findModel } from "./find-model.js";
export {
  createLocalModel,
  defaultModelName,
  type LocalModel,
  type LocalModelOptions,
} from "./local-model.js";
export type { FetchOptions, Progress } from "./progress.js";

export { loadConfig } from "./config/load-config.js";
export {
  type Config,
  type ConfigInput,
  type ProfileSettings,
  targetVersions,
} from "./config/types.js";
export { profiles } from "./pack/settings.js";

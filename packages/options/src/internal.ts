// What pyvet's other packages need of this one. It is no public API, and any release may change it.
// The main entry also loads in an isolate, so what needs Node stands here.
export { cacheFolder } from "./cache-folder.js";
export { isFileName } from "./check-options.js";
export { createOwnFolder, type OwnFolder, sweepOwnFolders } from "./own-folder.js";
export { temporaryFolder } from "./temporary-folder.js";

export { type CommandResult, runPyvet } from "./command.js";
export { type TempFolder, tempFolder } from "./folder.js";
export { devProgram, repositoryRoot, sharedData, systemProgram } from "./parts.js";

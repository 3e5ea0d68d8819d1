export { createRemoteExecutor, type RemoteExecutorOptions } from "./remote/remote-executor.js";

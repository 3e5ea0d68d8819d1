export { checkAccess } from "./guards/guard.js";
export { createPerform, type PerformOptions } from "./jobs/perform.js";
export type { ServerLimits } from "./limits.js";
export type { ServedPyvet, ServeOptions, Server, WorkOptions } from "./options.js";
export type {
  Job,
  JobEvent,
  JobFailure,
  JobOutcome,
  JobQueue,
  JobStatus,
  Perform,
} from "./queue/job-queue.js";
export { createMemoryQueue } from "./queue/memory-queue.js";
export {
  createRedisQueue,
  type Performer,
  type QueueWorker,
  type RedisQueueOptions,
  startWorker,
  type WorkerOptions,
} from "./queue/over-redis.js";
export { QueueError } from "./queue/queue-error.js";
export { serve } from "./serve.js";
export { createFolderStore } from "./store/folder-store.js";
export { type OpenStoreOptions, openStore } from "./store/open-store.js";
export type { Store, Stored } from "./store/store.js";
export { StoreError } from "./store/store-error.js";

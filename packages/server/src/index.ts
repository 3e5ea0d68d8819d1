export type { JobStatus } from "./queue/job-queue.js";

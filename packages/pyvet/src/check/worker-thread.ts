import { parentPort, workerData } from "node:worker_threads";
import { createFileChecker } from "./file-checker.js";
import { createProfileValidator } from "./profile-validator.js";
import { drain, type Queue } from "./work-queue.js";

/** Takes files from the queue that the main thread gave, and sends back their outcomes. */
export async function work(): Promise<void> {
  const queue: Queue = workerData;
  await using validator = await createProfileValidator(queue.plan.validator);
  parentPort?.postMessage(await drain(queue, createFileChecker(validator, queue.plan)));
}

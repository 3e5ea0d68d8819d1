import { parentPort, workerData } from "node:worker_threads";
import { createFileChecker } from "./file-checker.js";
import { createProfileValidator } from "./profile-validator.js";
import { drain, type Queue } from "./work-queue.js";

const queue: Queue = workerData;
const validator = await createProfileValidator(queue.plan.validator);
try {
  parentPort?.postMessage(await drain(queue, createFileChecker(validator, queue.plan)));
} finally {
  await validator.close();
}

// A thread of `pyvet check`. It takes files from the shared queue, and sends back their outcomes.
import { parentPort, workerData } from "node:worker_threads";
import { createFileChecker } from "./file-checker.js";
import { openProjectOf } from "./opened-project.js";
import { createProfileValidator } from "./profile-validator.js";
import { drain, type Queue } from "./work-queue.js";

const queue: Queue = workerData;
await using validator = await createProfileValidator(queue.plan.validator);
const project = await openProjectOf(queue.plan);
parentPort?.postMessage(await drain(queue, createFileChecker(validator, queue.plan, project)));

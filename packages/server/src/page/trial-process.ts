// The entry of the process in which rules from requests are tried.
import { Worker } from "node:worker_threads";
import { failedTrial, type Trial, trialSchema } from "./trial-schema.js";
import { type TrialInput, tryRule } from "./try-rule.js";

/** `rss` lets the server replace a process that has grown. */
export type TrialReply = "ready" | { trial: Trial; rss: number };

/** A message or a fix can repeat what it captured any number of times. */
const maxReplyLength = 4 * 2 ** 20;
const tooLong = "The rule's messages and fixes come to more than 4 MiB. Make them shorter.";

const send = (reply: TrialReply) => process.send?.(reply);

// A runaway rule keeps this thread from hearing that the server has died, so another one looks.
const watch = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, "SIGKILL"), 500)`;
new Worker(watch, { eval: true }).unref();

process.on("message", async (input: TrialInput) => {
  const whole = trialSchema.parse(await tryRule(input));
  const fits = JSON.stringify(whole).length <= maxReplyLength;
  send({ trial: fits ? whole : failedTrial({ message: tooLong }), rss: process.memoryUsage.rss() });
});

// Loads the parser and the compiler, so that no request's deadline pays for them.
await tryRule({ rule: "{ id: a, message: a, rule: { pattern: a } }", code: "a" });
send("ready");

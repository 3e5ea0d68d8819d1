// The entry of the process in which rules from requests are tried.
import { type Trial, trialSchema } from "./trial-schema.js";
import { type TrialInput, tryRule } from "./try-rule.js";

/** `rss` lets the server replace a process that has grown. */
export type TrialReply = "ready" | { trial: Trial; rss: number };

const send = (reply: TrialReply) => process.send?.(reply);

process.on("message", async (input: TrialInput) => {
  send({ trial: trialSchema.parse(await tryRule(input)), rss: process.memoryUsage.rss() });
});

// Loads the parser and the compiler, so that no request's deadline pays for them.
await tryRule({ rule: "{ id: a, message: a, rule: { pattern: a } }", code: "a" });
send("ready");

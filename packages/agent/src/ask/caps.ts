import type { AskSettings } from "./types.js";

/** The bounds of one ask, with their defaults. Throws for one that would bound nothing. */
export function capsOf(settings: AskSettings) {
  const { maxRetries = 2, maxTokens = 200_000, maxDurationMs = 600_000 } = settings;
  const caps = {
    maxRetries,
    maxRuns: settings.maxRuns ?? maxRetries + 3,
    maxTokens,
    maxDurationMs,
  };
  for (const [name, value] of Object.entries(caps)) {
    const least = name === "maxRetries" ? 0 : 1;
    if (!Number.isInteger(value) || value < least || value >= 2 ** 31) {
      throw new RangeError(`${name} is ${value}. Give a whole number from ${least} to 2147483647.`);
    }
  }
  return caps;
}

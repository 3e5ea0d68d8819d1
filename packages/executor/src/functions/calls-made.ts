import { pythonNameOf } from "../python/names.js";
import type { HostCall } from "../run-result.js";
import { toJson } from "../values/to-json.js";

const shownCalls = 20;
const inputChars = 200;
const mayStand = "A call that failed, or was cut short, may still have had its effect.";

/**
 * Tells a model which calls a failed run has made, so that it does not repeat their effects.
 * Arguments and errors may quote the data, so without `withValues` there are only counts.
 */
export function callsMade(attempted: readonly HostCall[], withValues = true): string | undefined {
  const calls = attempted.filter(({ refused }) => !refused);
  if (calls.length === 0) return undefined;
  const lines = [...new Set(calls.map(({ name }) => name))].map((name) => {
    const own = calls.filter((call) => call.name === name);
    const failed = own.filter(({ error }) => error !== undefined).length;
    const count = `${pythonNameOf(name)}: ${own.length} ${own.length === 1 ? "call" : "calls"}${failed > 0 ? `, of which ${failed} failed` : ""}`;
    if (!withValues) return `- ${count}.`;
    const shown = own.map(
      ({ input, error }) =>
        `${short(toJson(input))}${error === undefined ? "" : ` failed with ${short(error)}`}`,
    );
    // The last ones show how far the code came.
    const left = shown.length - shownCalls;
    if (left > 0) shown.splice(shownCalls / 2, left, `${left} more`);
    return `- ${count}: ${shown.join("; ")}`;
  });
  const refused = attempted
    .filter((call) => call.refused)
    .map(({ name, input }) => `${pythonNameOf(name)} ${short(toJson(input))}`);
  if (refused.length > shownCalls)
    refused.splice(shownCalls, Infinity, `${refused.length - shownCalls} more`);
  return [
    "These calls have happened, and cannot be undone. Do not repeat one that changes something.",
    ...lines,
    ...(calls.some(({ error }) => error !== undefined) ? [mayStand] : []),
    ...(withValues && refused.length > 0
      ? [`These were refused, and not made: ${refused.join("; ")}`]
      : []),
  ].join("\n");
}

function short(value: unknown): string {
  const text = JSON.stringify(value).replace(/<(?=[/|])/g, "\\u003c");
  return text.length > inputChars ? `${text.slice(0, inputChars)}…` : text;
}

import type { LocalModel, Progress } from "@pyvet/local-model";
import type { ModelChoice } from "./open-model.js";

const barWidth = 20;

/** Loads the embedded model. With no name, that is the default one. */
export async function openEmbedded(
  name: string,
  { onProgress, signal }: ModelChoice,
): Promise<LocalModel> {
  const { createLocalModel } = await import("@pyvet/local-model").catch((cause) => {
    const advice = "Name one with --model, or install @pyvet/local-model.";
    throw new Error(`No model is configured. ${advice}`, { cause });
  });
  let last: string | undefined;
  const report = (progress: Progress): void => {
    const line = progressLine(progress);
    if (line !== last) onProgress?.(line);
    last = line;
  };
  return createLocalModel({ name: name || undefined, onProgress: report, signal }).catch(
    (cause: Error) => {
      if (signal?.aborted) throw new Error("Fetching the model was cancelled.");
      if (name) throw cause;
      const advice = "Pass --model, with --base-url for your own server; `--help` has the forms.";
      throw new Error(`${cause.message}\nThat is the default model. ${advice}`, { cause });
    },
  );
}

/** It changes only when the bar grows, so that a log gets few lines. */
export function progressLine({ message, bytes = 0, totalBytes }: Progress): string {
  if (!totalBytes) return message;
  const filled = Math.floor(Math.min(bytes / totalBytes, 1) * barWidth);
  const bar = "#".repeat(filled).padEnd(barWidth, "-");
  return `${message} [${bar}] ${(filled * 100) / barWidth}% of ${Math.ceil(totalBytes / 1e6)} MB`;
}

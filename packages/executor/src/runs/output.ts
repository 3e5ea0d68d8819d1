import { StringDecoder } from "node:string_decoder";
import type { CellOptions } from "../contract.js";
import type { Stream } from "../workers/worker.js";

/** Gathers a run's streams, and feeds the caller's callbacks as they come. */
export class Output {
  stdout = "";
  stderr = "";
  /** What a callback threw. It ends the run, which then rejects with it. */
  thrown: { error: unknown } | undefined;
  readonly #decoders: Partial<Record<Stream, StringDecoder>> = {};
  #partialEvent = "";

  constructor(private readonly callbacks: Pick<CellOptions, "onStdout" | "onEvent">) {}

  add(stream: Stream, data: Buffer): void {
    this.#decoders[stream] ??= new StringDecoder();
    this.#addText(stream, this.#decoders[stream].write(data));
  }

  /** A character that the limit cut in two is left out. Any other broken one is marked. */
  end(truncated: boolean): void {
    if (truncated) return;
    for (const stream of ["stdout", "stderr"] as const) {
      this.#addText(stream, this.#decoders[stream]?.end() ?? "");
    }
  }

  #addText(stream: Stream, text: string): void {
    if (text === "") return;
    if (stream !== "events") this[stream] += text;
    if (this.thrown) return;
    try {
      if (stream === "stdout") this.callbacks.onStdout?.(text);
      if (stream === "events") this.#addEvents(text);
    } catch (error) {
      this.thrown = { error };
    }
  }

  #addEvents(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.#partialEvent + lines[0];
    this.#partialEvent = lines.pop() ?? "";
    for (const line of lines) {
      let event: unknown;
      try {
        event = JSON.parse(line);
      } catch {
        continue; // Not from `emit`, or from a process that was killed in the middle of it.
      }
      this.callbacks.onEvent?.(event);
    }
  }
}

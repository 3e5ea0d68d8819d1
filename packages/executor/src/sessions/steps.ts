import * as z from "zod";
import type { Limits } from "../contract.js";
import type { Cell } from "../runs/cell.js";
import type { Request } from "../workers/worker.js";

export type Listener = Pick<Cell, "listenTo">;

/** What the sandbox is working on. It gives a `reason` if it is about to give up. */
const stepSchema = z.object({ step: z.string(), reason: z.string().optional() });
type Step = z.infer<typeof stepSchema>;

const maxFatal = 8;
const maxLine = 8192;

/**
 * Follows a save or a restore from one variable to the next. A variable that crashes Python, hangs
 * or uses up the memory is blamed, and the work starts over without it.
 */
export class Steps implements Listener {
  /** Room for the events that name the steps, whatever the session allows its code. */
  static readonly limits: Partial<Limits> = { maxEventBytes: 64 * 2 ** 20 };
  readonly #fatal = new Map<string, string>();
  #step: Step | undefined;

  /** The reason for each step that must not be tried again. */
  get fatal(): Record<string, string> {
    return Object.fromEntries(this.#fatal);
  }

  listenTo(): Request["onOutput"] {
    let rest = "";
    this.#step = undefined;
    return (stream, data) => {
      if (stream !== "events") return;
      const lines = `${rest}${data}`.split("\n");
      rest = (lines.pop() ?? "").slice(0, maxLine);
      const last = lines.findLast((line) => line.startsWith('{"step":'));
      if (last) this.#step = stepOf(last);
    };
  }

  /** Whether a step was under way, so that another attempt may do better. */
  blame(reason: string): boolean {
    const step = this.#step?.step;
    if (step === undefined || this.#fatal.has(step) || this.#fatal.size >= maxFatal) return false;
    this.#fatal.set(step, this.#step?.reason ?? reason);
    return true;
  }
}

function stepOf(line: string): Step | undefined {
  try {
    return stepSchema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

import type { JobEvent } from "../queue/job-queue.js";

const everyMs = 100;

/** Gathers what is printed into a few events, as each may cost a trip to Redis. */
export function relayStdout(
  emit: (event: JobEvent) => void,
): { add(text: string): void } & Disposable {
  let pending = "";
  let timer: NodeJS.Timeout | undefined;
  const flush = (): void => {
    clearTimeout(timer);
    if (pending) emit({ type: "stdout", data: { text: pending } });
    [pending, timer] = ["", undefined];
  };
  return {
    add(text) {
      pending += text;
      timer ??= setTimeout(flush, everyMs);
    },
    [Symbol.dispose]: flush,
  };
}

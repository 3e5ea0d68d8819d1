/** The queue cannot do what was asked now: it is `full`, or `unavailable`. Trying later may work. */
export class QueueError extends Error {
  override readonly name = "QueueError";

  constructor(
    readonly kind: "full" | "unavailable",
    message: string,
  ) {
    super(message);
  }
}

export function queueFull(maxQueue: number): QueueError {
  return new QueueError("full", `The queue is full (${maxQueue} may wait). Try again shortly.`);
}

export function queueClosed(): QueueError {
  return new QueueError("unavailable", "The server is stopping. Try again shortly.");
}

export function queueUnreachable(): QueueError {
  return new QueueError("unavailable", "The queue cannot be reached. Try again shortly.");
}

/** Sweeps now and then, often enough for content that lasts `keepMs`, until the result is called. */
export function startSweeper(
  keepMs: number,
  sweep: (signal: AbortSignal) => Promise<void>,
): () => Promise<void> {
  const stop = new AbortController();
  let sweeping: Promise<void> | undefined;
  const start = (): void => {
    // What a failed sweep leaves is already invisible, and the next one removes it.
    sweeping ??= sweep(stop.signal)
      .catch(() => {})
      .finally(() => {
        sweeping = undefined;
      });
  };
  const timer = setInterval(start, Math.min(keepMs / 2, 600_000)).unref();
  start();
  return async () => {
    clearInterval(timer);
    stop.abort();
    await sweeping;
  };
}

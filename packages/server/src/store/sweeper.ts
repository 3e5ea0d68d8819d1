/** Sweeps now and then, often enough for content that lasts `keepMs`, until the result is called. */
export function startSweeper(keepMs: number, sweep: () => Promise<void>): () => Promise<void> {
  let sweeping: Promise<void> | undefined;
  const start = (): void => {
    // What a failed sweep leaves is already invisible, and the next one removes it.
    sweeping ??= sweep()
      .catch(() => {})
      .finally(() => {
        sweeping = undefined;
      });
  };
  const timer = setInterval(start, Math.min(keepMs / 2, 600_000)).unref();
  start();
  return async () => {
    clearInterval(timer);
    await sweeping;
  };
}

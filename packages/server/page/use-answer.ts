import { useEffect, useState } from "preact/hooks";

/** The latest answer. While a newer one is on its way, this is the last and is not `current`. */
export interface Answer<T> {
  value?: T;
  failure?: Error;
  current: boolean;
}

const pauseMs = 200;

/**
 * Calls `ask` once it has stayed the same for a moment. A new `ask` cancels the old one, whose
 * answer is then never seen, however late it comes.
 */
export function useAnswer<T>(ask: ((signal: AbortSignal) => Promise<T>) | undefined): Answer<T> {
  const [answer, setAnswer] = useState<{ to?: unknown; value?: T; failure?: Error }>({});
  useEffect(() => {
    if (!ask) return undefined;
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      const outcome = await ask(controller.signal).then(
        (value) => ({ value }),
        (failure: Error) => ({ failure }),
      );
      if (!controller.signal.aborted) setAnswer({ to: ask, ...outcome });
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [ask]);
  return { ...answer, current: ask !== undefined && answer.to === ask };
}

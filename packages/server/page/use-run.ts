import { useRef, useState } from "preact/hooks";
import type { Api, Run } from "./api.js";
import type { Table } from "./table.js";

/** The last run, with what it was a run of. */
export type RunState =
  | { is: "none" | "running" | "cancelled" }
  | { is: "failed"; failure: Error }
  | { is: "done"; run: Run; code: string; tables: readonly Table[] };

/** Runs one thing at a time: a new run cancels the one before. */
export function useRun(api: Api | undefined) {
  const [state, setState] = useState<RunState>({ is: "none" });
  const latest = useRef<AbortController>(null);
  return {
    state,
    async start(code: string, tables: readonly Table[]): Promise<void> {
      if (!api) return;
      latest.current?.abort();
      latest.current = new AbortController();
      const { signal } = latest.current;
      setState({ is: "running" });
      const next = await api.run(code, tables, signal).then(
        (run): RunState => ({ is: "done", run, code, tables }),
        (failure): RunState => ({ is: "failed", failure }),
      );
      if (!signal.aborted) setState(next);
    },
    cancel(): void {
      latest.current?.abort();
      setState({ is: "cancelled" });
    },
  };
}

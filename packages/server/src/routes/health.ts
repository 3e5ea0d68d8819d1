import { z } from "zod";
import type { App, Context } from "../http/context.js";
import { HttpError, stopping } from "../http/http-error.js";
import { within } from "../queue/within.js";
import { refusals } from "../schemas/results.js";

const patienceMs = 2000;
const response = { 200: z.object({ status: z.literal("ok") }).describe("It is."), ...refusals };

/** Liveness and readiness. They need no token, so they tell nothing more than yes or no. */
export function healthRoutes(app: App, { admission, queue, store }: Context): void {
  const route = (operationId: string, summary: string) => ({
    config: { public: true },
    schema: { operationId, summary, tags: ["operations"], response },
  });
  const ok = { status: "ok" } as const;

  async function reach(part: string, probe: Promise<unknown>): Promise<void> {
    if (
      await within(
        patienceMs,
        probe.then(
          () => true,
          () => false,
        ),
      )
    )
      return;
    throw new HttpError(503, "unavailable", `The ${part} cannot be reached. Try again shortly.`);
  }

  // Callers who come together share one probe, as anybody may call.
  let probing: Promise<unknown> | undefined;

  app.get("/health", route("health", "Whether the process is alive"), () => ok);
  app.get("/ready", route("ready", "Whether it can take work"), async () => {
    if (admission.stopping.aborted) throw stopping();
    probing ??= Promise.all([reach("queue", queue.counts()), reach("store", store.ping())]).finally(
      () => {
        probing = undefined;
      },
    );
    await probing;
    return ok;
  });
}

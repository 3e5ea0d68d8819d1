import { z } from "zod";
import type { App, Context } from "../http/context.js";
import { hangUpSignal } from "../http/hang-up.js";
import { noJob, streamJob } from "../jobs/follow.js";
import type { JobStatus } from "../queue/job-queue.js";
import { jobStatus, refusals, streamEvent } from "../schemas/results.js";

const params = z.object({ id: z.string() });
const response = { 200: jobStatus, ...refusals };
const shared = { tags: ["jobs"], params, response };

const querystring = z.strictObject({
  wait: z.coerce.number().min(0).max(60).optional().describe("Seconds to wait for its end."),
});

function found(status: JobStatus | undefined): z.infer<typeof jobStatus> {
  if (!status) throw noJob();
  return status as z.infer<typeof jobStatus>;
}

/** Polling, streaming and cancelling a job. Another owner's is as absent as one that never was. */
export function jobRoutes(app: App, context: Context): void {
  const { queue } = context;

  app.get(
    "/v1/jobs/:id",
    { schema: { ...shared, operationId: "getJob", summary: "Poll a job", querystring } },
    async ({ owner, params: { id }, query: { wait } }, reply) => {
      if (wait) {
        const enough = new AbortController();
        const timer = setTimeout(() => enough.abort(), wait * 1000);
        hangUpSignal(reply).addEventListener("abort", () => enough.abort());
        // However the wait ends, the status tells the rest.
        await queue.follow(owner, id, { signal: enough.signal }).catch(() => {});
        clearTimeout(timer);
      }
      return found(await queue.status(owner, id));
    },
  );

  app.delete(
    "/v1/jobs/:id",
    {
      schema: { ...shared, operationId: "cancelJob", summary: "Cancel a job, unless it has ended" },
    },
    async ({ owner, params: { id } }) => found(await queue.cancel(owner, id)),
  );

  const events = {
    description: "The job's events from the first. Hanging up leaves it running.",
    content: { "text/event-stream": { schema: streamEvent } },
  };
  app.get(
    "/v1/jobs/:id/events",
    {
      schema: {
        ...shared,
        operationId: "followJob",
        summary: "Stream a job's progress",
        response: { 200: events, ...refusals },
      },
    },
    async ({ owner, params: { id } }, reply) => {
      found(await queue.status(owner, id));
      await streamJob(context, reply, { owner, id, bytes: false, signal: hangUpSignal(reply) });
    },
  );
}

import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { z } from "zod";
import type { JobQueue, JobStatus } from "../queue/job-queue.js";
import { refusals } from "../schemas/results.js";
import type { App } from "./context.js";

/** No label takes its value from a request, so none shows one caller's business to another. */
export interface Metrics {
  registry: Registry;
  jobEnded(status: JobStatus | undefined): void;
}

export function createMetrics(queue: JobQueue): Metrics {
  const registry = new Registry();
  const registers = [registry];
  new Gauge({
    name: "pyvet_jobs",
    help: "Jobs that are queued or running.",
    labelNames: ["state"],
    registers,
    async collect() {
      // The other metrics matter most just when the queue is away.
      const counts = await queue.counts().catch(() => ({}));
      this.reset();
      for (const [state, count] of Object.entries(counts)) this.set({ state }, count);
    },
  });
  const ended = new Counter({
    name: "pyvet_jobs_ended_total",
    help: "Jobs that this server took, by how they ended.",
    labelNames: ["kind", "outcome"],
    registers,
  });
  return {
    registry,
    jobEnded(status) {
      if (status) ended.inc({ kind: status.kind, outcome: outcomeOf(status) });
    },
  };
}

function outcomeOf(status: JobStatus): string {
  if (status.state !== "done") return status.state;
  // A remote executor's call ends in a line, which holds its result or its failure.
  const { type, value: result = status.result } = Object(status.result);
  if (type === "failed") return "failed";
  const { success, passed } = Object(result);
  return (success ?? passed) === false ? "python-failed" : "success";
}

/** Times every request, and adds GET /metrics. */
export function measureRequests(app: App, { registry }: Metrics): void {
  const durations = new Histogram({
    name: "pyvet_http_request_duration_seconds",
    help: "The time to answer a request.",
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120],
    registers: [registry],
  });
  app.addHook("onResponse", ({ method, routeOptions }, reply, done) => {
    const labels = { method, route: routeOptions.url ?? "unknown", status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
    done();
  });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });

  const content = { "text/plain": { schema: z.string() } };
  const schema = {
    operationId: "metrics",
    summary: "Prometheus metrics",
    tags: ["operations"],
    response: { 200: { description: "The text format.", content }, ...refusals },
  };
  app.get("/metrics", { schema }, async (_request, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
}

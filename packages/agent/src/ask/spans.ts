import { type Span, SpanStatusCode, trace } from "@opentelemetry/api";

/** Runs `work` in a span. Spans hold kinds and counts, and never a question, code or data. */
export function inSpan<T>(name: string, work: (span: Span) => Promise<T>): Promise<T> {
  return trace.getTracer("pyvet").startActiveSpan(`pyvet.${name}`, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      markFailed(span, { kind: error instanceof Error ? error.name : "unknown" });
      throw error;
    } finally {
      span.end();
    }
  });
}

export function markFailed(span: Span, error: { kind: string } | null): void {
  if (error) span.setAttribute("error.type", error.kind).setStatus({ code: SpanStatusCode.ERROR });
}

import { APICallError } from "ai";
import type { ModelErrorReason } from "./model-error.js";
import { redactMessage } from "./redact.js";
import type { TokenUsage } from "./usage.js";

/** Why one request gave no usable reply. */
export interface Fault {
  reason: ModelErrorReason;
  message: string;
  usage: TokenUsage;
  /** The wait that the server asked for. */
  retryAfterMs?: number;
}

/** What a provider threw, in words that hold no key. */
export function faultOf(error: unknown, secrets?: readonly string[]): Omit<Fault, "usage"> {
  const own = error instanceof Error ? error.message : String(error);
  const said = redactMessage(serverWords(error) ?? own, secrets)
    .slice(0, 500)
    .replace(/\.?\s*$/, ".");
  if (!APICallError.isInstance(error)) {
    return { reason: "rejected", message: `The model could not be called: ${said}` };
  }
  const { statusCode: status, responseHeaders: headers } = error;
  const server = redactMessage(error.url.replace(/\?.*/, ""), secrets);
  const what = status ? `${server} answered ${status}: ${said}` : `${server}: ${said}`;
  // A 200 that fails is a body that broke off, or a page that is no completion.
  const reason = error.isRetryable || status === 200 ? "unavailable" : "rejected";
  const message = `${what} ${advice(status)}`.trim();
  return { reason, message, retryAfterMs: retryAfter(headers?.["retry-after"]) };
}

/** The SDK reads an error only in its provider's shape, and never in a 200. Proxies send others. */
function serverWords(error: unknown): string | undefined {
  try {
    const body = JSON.parse((APICallError.isInstance(error) && error.responseBody) || "");
    const { error: inner, detail, message } = Array.isArray(body) ? body[0] : body;
    return [inner?.message, inner, detail, message].find((one) => one && typeof one === "string");
  } catch {
    return undefined;
  }
}

function advice(status: number | undefined): string {
  if (status === undefined) return "Check that the server is running at that address.";
  if (status === 401 || status === 403) return "Check the API key.";
  if (status === 200 || status === 404) return "Check the model's name and the base URL.";
  return "";
}

function retryAfter(header = ""): number | undefined {
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms >= 0 ? ms : undefined;
}

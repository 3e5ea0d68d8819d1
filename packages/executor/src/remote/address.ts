import { ExecutorError } from "../executor-error.js";

/** The base of every route, ending in a slash. No message quotes the text: it may hold a secret. */
export function parseAddress(given: string | URL): URL {
  const text = String(given).trim();
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw invalid(
      "The remote's URL must start with http:// or https://, as http://localhost:8420.",
    );
  }
  if (url.username || url.password || url.search) {
    throw invalid("The remote's URL cannot hold a password or a query. Give the token by itself.");
  }
  return new URL(url.origin + url.pathname.replace(/\/*$/, "/"));
}

/** Without the line break that a token from a file has. An empty one is none. */
export function parseToken(given: string | undefined): string | undefined {
  const token = String(given ?? "").trim();
  if (/^[ -~]*$/.test(token)) return token || undefined;
  throw invalid("The token has a character that is not printable ASCII. Copy it again.");
}

function invalid(message: string): ExecutorError {
  return new ExecutorError("invalid-option", message);
}

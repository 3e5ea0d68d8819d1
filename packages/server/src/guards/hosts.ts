import type { IncomingHttpHeaders } from "node:http";
import { isIP, isIPv4 } from "node:net";
import { hostname } from "node:os";
import { HttpError } from "../http/http-error.js";

/** Whether a name or an address, as `listen` or a URL spells it, leads only to this machine. */
export function isLoopback(host: string): boolean {
  const name = host.toLowerCase();
  return ["localhost", "::1", "[::1]"].includes(name) || (isIPv4(name) && name.startsWith("127."));
}

function parseHost(host: string): URL | undefined {
  const url = `http://${host}`;
  return /^[\w.:[\]-]+$/.test(host) && URL.canParse(url) ? new URL(url) : undefined;
}

/** An origin as browsers send it. */
export function normalOrigin(origin: string): string {
  if (/^https?:\/\/[^*]+$/i.test(origin) && URL.canParse(origin)) return new URL(origin).origin;
  throw new Error(`"${origin}" is no origin. Write one like https://app.example.com.`);
}

/**
 * Makes the check of Host and Origin. A page on another site can reach this server through a name
 * of its own, which Host shows, or by a form or a fetch, which Origin shows.
 */
export function createSiteCheck(
  listensOn: string,
  allowHosts: readonly string[],
  allowOrigins: readonly string[],
): (headers: IncomingHttpHeaders) => void {
  const open = !isLoopback(listensOn);
  const names = new Set(open ? [listensOn.toLowerCase(), hostname().toLowerCase()] : []);
  for (const host of allowHosts) {
    const name = parseHost(host)?.hostname;
    if (!name) throw new Error(`"${host}" is no host's name. Write one like pyvet.example.com.`);
    names.add(name);
  }
  // Only a name can be pointed here by a stranger's DNS.
  const allowed = (name: string): boolean =>
    isLoopback(name) || names.has(name) || (open && (isIP(name) > 0 || name.startsWith("[")));

  return ({ host = "", origin }) => {
    const target = parseHost(host);
    if (!target || !allowed(target.hostname)) {
      const message = "This server does not answer to that Host. Start it with --allow-host NAME.";
      throw new HttpError(403, "wrong-host", message);
    }
    if (origin === undefined || allowOrigins.includes(origin)) return;
    if (origin === target.origin || origin === `https://${target.host}`) return;
    const message =
      "Pages of that Origin may not call this server. Start it with --allow-origin URL.";
    throw new HttpError(403, "wrong-origin", message);
  };
}

import { Redis, type RedisOptions } from "ioredis";
import { QueueError } from "../queue-error.js";
import { within } from "../within.js";

const connectMs = 5000;

/** A client that reconnects for ever. The first connection must work, or this rejects. */
export async function connect(url: string, options: RedisOptions = {}): Promise<Redis> {
  const { host, password } = readUrl(url);
  const redis = new Redis(url, {
    lazyConnect: true,
    connectTimeout: connectMs,
    disconnectTimeout: 200,
    keepAlive: 10_000,
    retryStrategy: (times) => Math.min(times * 50, 500),
    ...options,
  });
  // Some faults, such as a database that does not exist, come only as events.
  let fault: NodeJS.ErrnoException | undefined;
  const note = (error: Error): void => {
    fault ??= error;
  };
  redis.on("error", note);
  const answered = await within(
    connectMs,
    redis
      .connect()
      .then(() => redis.ping())
      .catch(note),
  );
  if (answered && !fault) return redis;
  redis.disconnect();
  // Redis may quote a command's arguments, and the error holds them: it is not kept as a cause.
  const said = fault?.code ?? fault?.message ?? "no answer";
  const reason = password ? said.replaceAll(password, "***") : said;
  throw new QueueError(
    "unavailable",
    `Cannot use Redis at ${host} (${reason}). Check that it is running, and the URL's host, port, password and database.`,
  );
}

function readUrl(text: string): { host: string; password: string } {
  const url = URL.parse(text);
  // A stray `/`, `?` or `#` would turn part of a password into the host, which errors name.
  const sound =
    url?.host &&
    /^rediss?:$/.test(url.protocol) &&
    /^\/?\d*$/.test(url.pathname) &&
    !`${url.search}${url.hash}`.includes("@") &&
    !/%(?![0-9a-f]{2})/i.test(text);
  if (sound) return { host: url.host, password: decodeURIComponent(url.password) };
  throw new Error(
    "The Redis URL is not valid. Write redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS, and percent-encode the password.",
  );
}

/** Tells `log` once of each loss and return of the connection. */
export function reportOutages(redis: Redis, log: (message: string) => void): void {
  let lost = false;
  redis.on("reconnecting", () => {
    if (!lost) log("Lost the connection to Redis. Trying again.");
    lost = true;
  });
  redis.on("ready", () => {
    if (lost) log("Redis is back.");
    lost = false;
  });
}

/** How this Redis could lose accepted jobs. INFO is asked, as hosted servers forbid CONFIG. */
export async function durabilityWarnings(redis: Redis): Promise<string[]> {
  const info = await redis.info().catch(() => "");
  const warnings = [];
  if (/^aof_enabled:0/m.test(info)) {
    warnings.push("Redis is not persistent, so its restart loses jobs. Set `appendonly yes`.");
  }
  if (/^maxmemory_policy:(?!noeviction)/m.test(info)) {
    warnings.push("Redis may evict jobs when it is full. Set `maxmemory-policy noeviction`.");
  }
  return warnings;
}

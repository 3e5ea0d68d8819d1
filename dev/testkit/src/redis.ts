import { tempFolder } from "./folder.js";
import { freePorts } from "./free-ports.js";
import { systemProgram } from "./parts.js";
import { type Service, startService } from "./service.js";

export interface RedisServer extends AsyncDisposable {
  readonly url: string;
  /** The server now, to kill or freeze. */
  process(): Service;
  /** Kills the server if it still runs, and starts it again on the same port and folder. */
  restart(): Promise<void>;
}

/** Starts Valkey on loopback. It is persistent unless `config` says otherwise. */
export async function startRedis(config: Record<string, string> = {}): Promise<RedisServer> {
  const program = systemProgram("valkey-server");
  if (!program) throw new Error("valkey-server is missing: run .ci/parts/valkey.sh.");
  const folder = tempFolder();
  const [port] = await freePorts(1);
  const settings = { bind: "127.0.0.1", port, dir: folder.path, save: "", appendonly: "yes" };
  const args = Object.entries({ ...settings, appendfsync: "always", ...config }).flatMap(
    ([name, value]) => [`--${name}`, String(value)],
  );
  const start = async (): Promise<Service> => {
    const started = startService(program, args);
    await started.printed(/Ready to accept connections/);
    return started;
  };
  let server = await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    process: () => server,
    async restart() {
      await server.stop();
      server = await start();
    },
    async [Symbol.asyncDispose]() {
      await server.stop();
      folder[Symbol.dispose]();
    },
  };
}

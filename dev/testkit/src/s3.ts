import { tempFolder } from "./folder.js";
import { freePorts } from "./free-ports.js";
import { systemProgram } from "./parts.js";
import { type Service, startService } from "./service.js";

export interface S3Server extends AsyncDisposable {
  readonly endpoint: string;
  /** It exists, and is empty. */
  readonly bucket: string;
  readonly credentials: { accessKeyId: string; secretAccessKey: string };
  /** The same for a child process, with no look-up of credentials elsewhere. */
  readonly env: NodeJS.ProcessEnv;
  readonly process: Service;
}

const credentials = { accessKeyId: "pyvet", secretAccessKey: "a-secret-for-tests" };
const bucket = "pyvet";

/** Starts SeaweedFS on loopback, as an S3 server that checks signatures. */
export async function startS3(): Promise<S3Server> {
  const program = systemProgram("weed");
  if (!program) throw new Error("weed is missing: run .ci/parts/s3.sh.");
  const keys = [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }];
  const identities = [{ name: "tests", credentials: keys, actions: ["Admin", "Read", "Write"] }];
  const folder = tempFolder({ "s3.json": JSON.stringify({ identities }) });
  const names = ["master", "volume", "filer", "s3"].flatMap((part) => [
    `${part}.port`,
    `${part}.port.grpc`,
  ]);
  const free = await freePorts(names.length);
  const ports = Object.fromEntries(names.map((name, at) => [name, free[at]]));
  const settings = {
    ...ports,
    ip: "127.0.0.1",
    "ip.bind": "127.0.0.1",
    dir: folder.path,
    "master.telemetry": false,
    "master.peers": "none",
    "master.volumeSizeLimitMB": 64,
    "volume.max": 32,
    "volume.minFreeSpace": "10MiB",
    "filer.localSocket": folder.file("filer.sock"),
    s3: true,
    "s3.config": folder.file("s3.json"),
    "s3.port.iceberg": 0,
    "s3.localSocket": folder.file("s3.sock"),
  };
  const args = Object.entries(settings).map(([name, value]) => `-${name}=${value}`);
  const server = startService(program, ["server", ...args], { cwd: folder.path });
  await server.printed(/Start Seaweed S3 API Server/);
  const endpoint = `http://127.0.0.1:${ports["s3.port"]}`;
  await server.answers(`${endpoint}/status`);
  // To the filer, a bucket is a folder.
  const place = `http://127.0.0.1:${ports["filer.port"]}/buckets/${bucket}/`;
  const made = await fetch(place, { method: "POST" });
  if (!made.ok) throw new Error(`SeaweedFS made no bucket: ${await made.text()}`);
  return {
    endpoint,
    bucket,
    credentials,
    env: {
      AWS_ENDPOINT_URL: endpoint,
      AWS_ENDPOINT_URL_S3: endpoint,
      AWS_PROFILE: "",
      AWS_ACCESS_KEY_ID: credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      AWS_EC2_METADATA_DISABLED: "true",
    },
    process: server,
    async [Symbol.asyncDispose]() {
      await server.stop();
      folder[Symbol.dispose]();
    },
  };
}

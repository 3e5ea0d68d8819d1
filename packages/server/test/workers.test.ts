import { rmSync, writeFileSync } from "node:fs";
import { resolvePython } from "@pyvet/executor";
import {
  liveProcesses,
  processTree,
  startPyvet,
  startRedis,
  startS3,
  systemProgram,
  tempFolder,
} from "@pyvet/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually } from "./scripted-jobs.js";
import { startCommand } from "./server.js";

const rule = (pattern) =>
  `id: no-sum\nseverity: error\nmessage: No sums.\nrule: { pattern: "${pattern}" }\n`;
const folder = tempFolder({
  "server/pyvet.yaml": "analysis: { packs: [./team] }\nexecutor: { memory: 300 }\n",
  "server/team/pack.yaml": "version: 1\nname: team\n",
  "server/team/rules/no-sum.yaml": rule("sum($A)"),
  "lax/pyvet.yaml": "analysis: { rules: { security: off } }\n",
});
const env = { PYVET_CACHE_DIR: folder.file("cache"), PYVET_PYTHON: "" };
const started = [];

async function startWorker(url, args = [], options = {}) {
  const worker = startPyvet(["worker", "--redis", url, ...args], {
    cwd: folder.path,
    env,
    ...options,
  });
  started.push(worker);
  await worker.printed(/is ready/);
  return worker;
}

const sleeper = (seconds) => ({
  code: `import time\nprint("begun", flush=True)\ntime.sleep(${seconds})\nresult = 42`,
});

/** Resolves once the job's code has begun in a sandbox, with a way to read the rest of its events. */
async function begun(response) {
  const reader = (await response).body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  const until = async (pattern) => {
    while (!pattern.test(text)) {
      const { value, done } = await reader.read();
      if (done) throw new Error(`No ${pattern} in:\n${text}`);
      text += value;
    }
    return text;
  };
  await until(/begun/);
  return until;
}

async function expectFilesToCross(server) {
  const { id } = (await server.post("/v1/uploads?name=a.csv", "x\n1\n2\n")).body;
  const code = "(df * 2).to_csv('out.csv', index=False)\nresult = int(df['x'].max())";
  const { body } = await server.post("/v1/run", { code, data: { df: { upload: id } } });
  expect(body).toMatchObject({ success: true, result: 2 });
  expect((await server.get(body.artifacts[0].url)).body).toBe("x\n2\n4\n");
}

beforeAll(async () => {
  env.PYVET_PYTHON = (await resolvePython()).path;
});
afterAll(async () => {
  await Promise.all(started.map((worker) => worker.stop()));
  folder[Symbol.dispose]();
});

// The tests of this block go on from one another, as each process takes seconds to start.
describe.skipIf(!systemProgram("valkey-server"))("pyvet serve --redis, with pyvet worker", () => {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  let server: Awaited<ReturnType<typeof startCommand>>;
  let worker: Awaited<ReturnType<typeof startWorker>>;
  const startApi = () =>
    startCommand(["--redis", redis.url, "--eval"], { cwd: folder.file("server"), env });
  const submit = async (body) => (await server.post("/v1/jobs/run", body)).body.id;
  const follow = (id) => begun(fetch(`${server.url}/v1/jobs/${id}/events`));
  const ended = async (id) => (await server.get(`/v1/jobs/${id}?wait=60`)).body;
  const done = { state: "done", result: { success: true, result: 42 } };

  beforeAll(async () => {
    redis = await startRedis();
    [server, worker] = await Promise.all([startApi(), startWorker(redis.url, ["--silence", "2"])]);
  });
  afterAll(async () => {
    await server?.stop("SIGKILL");
    await redis?.[Symbol.asyncDispose]();
  });

  test("a bare worker reads the server's uploads, and the server its artifacts", () =>
    expectFilesToCross(server));

  test("a worker runs evals where the server's operator allows them beside a pack", async () => {
    const spec = "f:\n  dataset:\n    - case: { input: 1, expected: 1 }";
    const { body } = await server.post("/v1/eval", { spec, code: "def f(n): return sum([n])" });
    expect(body.passed).toBe(true);
  });

  test("cancelling ends the run in its worker", async () => {
    const id = await submit(sleeper(25));
    const until = await follow(id);
    expect((await server.delete(`/v1/jobs/${id}`)).body.state).toBe("cancelled");
    expect(await until(/event: error\ndata: .*\n/)).toContain("cancelled");
    await eventually(async () => {
      expect((await server.get("/metrics")).body).toContain('pyvet_jobs{state="running"} 0');
    }, 15_000);
  });

  test("a killed worker leaves no process, and those who wait get one result from the next", async () => {
    const waiting = server.post("/v1/run", sleeper(2));
    const until = await follow(await submit(sleeper(2)));
    const tree = processTree(worker.pid).map(({ pid }) => pid);
    worker.signal("SIGKILL");
    expect(tree.length).toBeGreaterThan(2);
    const lax = ["--no-check", "--memory", "4000", "--timeout", "20"];
    worker = await startWorker(redis.url, lax, { cwd: folder.file("lax") });
    await eventually(() =>
      expect(liveProcesses().filter(({ pid }) => tree.includes(pid))).toEqual([]),
    );
    expect((await waiting).body).toMatchObject(done.result);
    const events = (await until(/event: result\n.*\n/)).match(/(?<=^event: )\w+/gm);
    expect(events.join(" ")).toMatch(/^job (stdout )+restarted (stdout )+result$/);
  });

  test("a worker with laxer flags and config still holds to the server's", async () => {
    const run = async (code) => (await server.post("/v1/run", { code })).body;
    const rules = async (code) => JSON.stringify((await run(code)).diagnostics);
    expect(await rules("result = sum([1])")).toContain("team/no-sum");
    expect(await rules("import subprocess\nsubprocess.run('ls')")).toContain("security/");
    expect((await run("result = len(bytearray(600_000_000))")).error.kind).toBe("memory");
  });

  test("with Redis killed, the server refuses at once, and its callers get their results later", async () => {
    const call = { method: "POST", body: JSON.stringify(sleeper(1)) };
    const headers = { "content-type": "application/json", accept: "text/event-stream" };
    const until = await begun(fetch(`${server.url}/v1/run`, { ...call, headers }));
    const queued = [await submit(sleeper(0)), await submit(sleeper(0))];
    await redis.process().stop();
    const answers = await Promise.all([
      server.get("/health"),
      server.get("/ready"),
      server.post("/v1/run", sleeper(0)),
      server.post("/v1/jobs/run", sleeper(0)),
      server.get(`/v1/jobs/${queued[0]}?wait=60`),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 503, 503, 503, 503]);
    await redis.restart();
    expect(await until(/event: result\n.*\n/)).toContain('"result":42');
    for (const id of queued) expect(await ended(id)).toMatchObject(done);
    expect((await server.get("/ready")).status).toBe(200);
  });

  test("a job ends though the server is killed and its worker is told to stop", async () => {
    const id = await submit(sleeper(1));
    await follow(id);
    const [code] = await Promise.all([worker.stop("SIGTERM"), server.stop("SIGKILL")]);
    expect(code).toBe(0);
    server = await startApi();
    expect(await ended(id)).toMatchObject(done);
  });

  test("a worker that cannot see the store, or has other rules, says so and takes no job", async () => {
    const id = await submit(sleeper(0));
    await expect(startWorker(redis.url, ["--store", "elsewhere"])).rejects.toThrow(
      /error: This worker cannot see the server's store, .*cache\/store\. elsewhere here is another/,
    );
    writeFileSync(folder.file("server/team/rules/no-sum.yaml"), rule("sum($A, $B)"));
    await expect(startWorker(redis.url)).rejects.toThrow(/pack "team", which has other rules/);
    rmSync(folder.file("server/team"), { recursive: true });
    await expect(startWorker(redis.url)).rejects.toThrow(/pack "team", which is missing here/);
    expect(await started.at(-1).exited).toBe(2);
    expect((await server.get(`/v1/jobs/${id}`)).body.state).toBe("queued");
  });
});

test.skipIf(!systemProgram("valkey-server") || !systemProgram("weed"))(
  "a server and a worker that share no folder pass files through S3, and stop without it",
  async () => {
    await using s3 = await startS3();
    await using redis = await startRedis();
    const machine = (name) => ({ env: { ...env, ...s3.env, PYVET_CACHE_DIR: folder.file(name) } });
    const flags = ["--redis", redis.url, "--store", `s3://${s3.bucket}/files`];
    const starting = startWorker(redis.url, [], machine("two"));
    await using server = await startCommand(flags, machine("one"));
    const worker = await starting;
    await expectFilesToCross(server);
    await s3.process.stop();
    const answers = await Promise.all([server.get("/ready"), server.post("/v1/uploads", "x\n3\n")]);
    expect(answers.map(({ status }) => status)).toEqual([503, 503]);
    await redis.process().stop();
    expect(await Promise.all([worker.stop("SIGTERM"), server.stop()])).toEqual([0, 0]);
  },
);

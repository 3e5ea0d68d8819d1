import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { Readable } from "node:stream";
import { json, text } from "node:stream/consumers";
import { tempFolder } from "@pyvet/testkit";
import { afterAll, describe, expect, test, vi } from "vitest";
import { createFolderStore } from "../src/store/folder-store.js";
import { openWork, startServer } from "./server.js";

const work = await openWork();
afterAll(() => work.close());
const start = (options) => startServer({ ...work, ...options });

const code = { code: "1" };
const sleep = (seconds) => ({ code: `import time\ntime.sleep(${seconds})\n7` });
const asJson = { "content-type": "application/json" };
const soon = { timeout: 30_000 };

/** The answer to headers that fetch would not send. With `part`, the body never ends. */
async function raw({ url }, path, headers, part) {
  const call = request(url + path, { method: part === undefined ? "GET" : "POST", headers });
  call.on("error", () => {});
  if (part === undefined) call.end();
  else call.write(part);
  const [response] = await once(call, "response");
  const body = await json(response);
  call.destroy();
  return `${response.statusCode} ${body.error?.code ?? "ok"}`;
}

describe("tokens", () => {
  test("every route needs one, but for health and the API's description", async () => {
    await using server = await start({ tokens: ["right"] });
    const { paths } = (await server.get("/openapi.json")).body;
    const routes = Object.entries(paths).flatMap(([path, item]) =>
      Object.keys(item).map((method) => [method, path]),
    );
    const open = [];
    for (const [method, path] of [...routes, ["post", "/mcp"]]) {
      const { status } = await fetch(server.url + path.replace(/[{}]/g, ""), {
        method: method.toUpperCase(),
      });
      if (status !== 401) open.push(path);
    }
    expect(open).toEqual(["/health", "/ready"]);
    const wrong = await server.as("righ").post("/v1/check", code);
    expect([wrong.status, wrong.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
    expect(await raw(server, "/v1/tools", { authorization: "bearer  right" })).toBe("200 ok");
  });

  test.each(["0.0.0.0", "::", ""])("it will not listen on %j without one", async (host) => {
    await expect(start({ host })).rejects.toThrow("Give a token");
  });

  test("an empty one is refused", async () => {
    await expect(start({ tokens: [""] })).rejects.toThrow("A token is empty");
  });
});

describe("Host and Origin", () => {
  test("only this machine's names, and those allowed, are answered", async () => {
    await using server = await start({ allowHosts: ["Proxy.test:8443"] });
    for (const host of ["localhost:1", "127.0.0.1", "[::1]:2", "proxy.test", "PROXY.test:443"]) {
      expect(await raw(server, "/health", { host })).toBe("200 ok");
    }
    for (const host of [
      "other.test",
      "127.0.0.1.other.test",
      "other.test@localhost",
      "localhost/x",
    ]) {
      expect(await raw(server, "/health", { host })).toBe("403 wrong-host");
    }
  });

  test("another site's page is refused, unless it is allowed", async () => {
    await using server = await start({ allowOrigins: ["https://App.test/"] });
    const from = (origin, path = "/v1/check") => server.post(path, code, { headers: { origin } });
    for (const origin of ["https://other.test", "null", "http://127.0.0.1:1", "http://app.test"]) {
      for (const path of ["/v1/check", "/v1/uploads", "/mcp"]) {
        expect((await from(origin, path)).body.error.code).toBe("wrong-origin");
      }
    }
    expect((await from(server.url)).status).toBe(200);
    const { status, headers } = await from("https://app.test");
    expect([status, headers.get("access-control-allow-origin")]).toEqual([200, "https://app.test"]);
  });

  test("an allowed page's preflight needs no token", async () => {
    await using server = await start({ allowOrigins: ["https://app.test"], tokens: ["a"] });
    const headers = { origin: "https://app.test", "access-control-request-method": "POST" };
    expect((await fetch(`${server.url}/v1/run`, { method: "OPTIONS", headers })).status).toBe(204);
  });
});

test("a malformed request gets the one shape of error", async () => {
  await using server = await start();
  const post = (body, type = "application/json") =>
    server.post("/v1/run", body, { headers: { "content-type": type } });
  const answers = [
    await post('{"code": "1"}', "text/plain"),
    await post('{"code": "1"}', "application/x-www-form-urlencoded"),
    await post("{"),
    await post(""),
    await post("[]"),
    await post(Buffer.from('{"code": "\xe9"}', "latin1")),
    await post("[".repeat(1e6)),
    await server.get("/v1/run"),
    await server.post("/v1/nothing", "text"),
    await server.get("/v1/jobs/%ff"),
    await server.post("/v1/run?wait=1", code),
  ];
  expect(answers.map(({ status }) => status)).toEqual([
    415, 415, 400, 400, 400, 400, 400, 405, 404, 400, 400,
  ]);
  const error = {
    code: expect.stringMatching(/^[a-z-]+$/),
    message: expect.stringMatching(/[.?]$/),
  };
  for (const { body } of answers) expect(body).toEqual({ error });
});

test("Allow lists the methods of the route that was meant", async () => {
  await using server = await start();
  const tried = async (method, path) => {
    const { status, headers } = await fetch(server.url + path, { method });
    return [status, headers.get("allow")];
  };
  for (const method of ["GET", "PUT", "DELETE"]) {
    expect(await tried(method, "/v1/jobs/run")).toEqual([405, "POST"]);
  }
  expect(await tried("POST", "/v1/jobs/an-id")).toEqual([405, "GET, DELETE"]);
  expect(await tried("HEAD", "/v1/jobs/an-id")).toEqual([404, null]);
});

describe("a caller who leaves", () => {
  const data = { df: { rows: [{ n: 1 }] } };
  const tool = (name, args) => ({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name, arguments: args },
  });

  test.each([
    ["/v1/describe", { data }],
    ["/v1/check", { ...code, data }],
    ["/mcp", tool("describe_data", { data })],
    ["/mcp", tool("check_python", { ...code, data })],
  ])("ends the reading of its data at %s %j", async (path, body) => {
    await using server = await start();
    const leaving = new AbortController();
    using reading = vi
      .spyOn(work.executor, "describe")
      .mockImplementation(async (_, { signal }) => {
        leaving.abort();
        await once(signal, "abort");
        throw signal.reason;
      });
    const headers = { accept: "application/json, text/event-stream" };
    await expect(server.post(path, body, { headers, signal: leaving.signal })).rejects.toThrow();
    await expect.poll(() => reading.mock.lastCall[1].signal.aborted, soon).toBe(true);
  });

  test("ends every request that it had pipelined, and has their places again", async () => {
    await using server = await start({
      concurrency: 3,
      limits: { maxConcurrent: 3, timeoutMs: 600_000 },
    });
    const body = JSON.stringify(sleep(500));
    const socket = connect(new URL(server.url).port, "127.0.0.1");
    for (const accept of ["*/*", "*/*", "text/event-stream"]) {
      socket.write(
        `POST /v1/run HTTP/1.1\r\nHost: localhost\r\nAccept: ${accept}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
      );
    }
    const metrics = async () => (await server.get("/metrics")).body;
    await expect.poll(metrics, soon).toContain('"running"} 3');
    socket.destroy();
    await expect.poll(metrics, soon).toContain('"cancelled"} 3');
    for (const _ of [1, 2, 3])
      expect((await server.post("/v1/jobs/run", sleep(500))).status).toBe(202);
  });
});

test("an internal fault goes to the log, not to the caller", async () => {
  const onError = vi.fn();
  const check = () => Promise.reject(new Error("private"));
  await using server = await start({ pyvet: { ...work.pyvet, check }, onError });
  const { status, bytes } = await server.post("/v1/check", code);
  expect([status, bytes.includes("private")]).toEqual([500, false]);
  expect(onError).toHaveBeenCalledWith(new Error("private"));
});

describe("too large", () => {
  const limits = { maxBodyBytes: 20_000, maxUploadBytes: 20_000, maxSourceBytes: 100 };

  test.each(["/v1/run", "/v1/uploads", "/mcp"])(
    "%s refuses before the body has ended",
    async (path) => {
      await using server = await start({ limits });
      expect(await raw(server, path, { ...asJson, "content-length": 1e9 }, "{")).toBe(
        "413 too-large",
      );
      expect(await raw(server, path, asJson, " ".repeat(20_001))).toBe("413 too-large");
    },
  );

  test("a form is held to the limit in its file, and as a whole", async () => {
    await using server = await start({ limits });
    const headers = { "content-type": "multipart/form-data; boundary=b" };
    const file = '--b\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\n';
    const whole = (size) =>
      server.post("/v1/uploads", `${file}${"x".repeat(size)}\r\n--b--\r\n`, { headers });
    expect([(await whole(20_000)).status, (await whole(20_001)).status]).toEqual([201, 413]);
    for (const part of [file + "x".repeat(21_000), "x".repeat(30_000)]) {
      expect(await raw(server, "/v1/uploads", headers, part)).toBe("413 too-large");
    }
  });

  test("a client that sends all before it reads still gets the refusal", async () => {
    await using server = await start({ limits });
    const size = 32 << 20;
    const socket = connect(new URL(server.url).port, "127.0.0.1").pause();
    socket.write(
      `POST /v1/uploads HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${size}\r\n\r\n`,
    );
    await new Promise((resolve) => socket.write(Buffer.alloc(size), resolve));
    expect(await text(socket)).toMatch(/^HTTP\/1.1 413.*too-large/s);
  });

  test.each(["text/csv", "multipart/form-data; boundary=b"])(
    "so does one that sends %s of no stated length",
    async (type) => {
      await using server = await start({ limits });
      const file = '--b\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\n';
      const body = file + "x".repeat(32 << 20);
      const head = `Host: localhost\r\nConnection: close\r\nContent-Type: ${type}\r\nTransfer-Encoding: chunked`;
      const request = `POST /v1/uploads HTTP/1.1\r\n${head}\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`;
      const socket = connect(new URL(server.url).port, "127.0.0.1").pause();
      await new Promise((resolve) => socket.write(request, resolve));
      expect(await text(socket)).toMatch(/^HTTP\/1.1 413.*too-large/s);
    },
  );

  test("source has a limit of its own, on every route that reads it", async () => {
    await using server = await start({ limits, eval: true });
    const long = `#${"é".repeat(50)}`;
    const requests = {
      "/v1/check": { code: long },
      "/v1/run": { code: long },
      "/v1/jobs/eval": { spec: "", files: { "a.py": long } },
      "/v1/tools/extract_imports": { code: long },
      "/mcp": { method: "tools/call", params: { name: "run_python", arguments: { code: long } } },
    };
    for (const [path, body] of Object.entries(requests)) {
      expect([path, (await server.post(path, body)).status]).toEqual([path, 413]);
    }
  });
});

describe("too many", () => {
  const tokens = ["ann", "bob"];
  const refused = ({ status, headers, body }) => [
    status,
    body.error?.code,
    Number(headers.get("retry-after")) >= 1,
  ];

  test("a full queue", async () => {
    await using server = await start({ concurrency: 1, maxQueue: 1 });
    for (const _ of [1, 2]) expect((await server.post("/v1/jobs/run", sleep(20))).status).toBe(202);
    expect(refused(await server.post("/v1/run", code))).toEqual([429, "queue-full", true]);
    expect((await server.post("/v1/check", code)).status).toBe(200);
  });

  test("one token's jobs, which it can still cancel", async () => {
    await using ann = await start({ tokens, limits: { maxConcurrent: 1 } });
    const { headers } = await ann.post("/v1/jobs/run", sleep(20));
    expect(refused(await ann.post("/v1/run", code))).toEqual([429, "too-many", true]);
    expect((await ann.as("bob").post("/v1/run", code)).status).toBe(200);
    expect((await ann.delete(headers.get("location"))).status).toBe(200);
    for (const _ of [1, 2, 3]) expect((await ann.post("/v1/run", code)).status).toBe(200);
  });

  test("one token's JSON, which its jobs hold until they end", async () => {
    await using ann = await start({ tokens, concurrency: 1, limits: { maxBodyBytes: 1000 } });
    const large = { code: `${sleep(25).code}#${"x".repeat(900)}` };
    const jobs = [];
    while (jobs.length < 8) jobs.push(await ann.post("/v1/jobs/run", large));
    expect(jobs.map(({ status }) => status)).toEqual(Array(8).fill(202));
    expect(refused(await ann.post("/v1/run", large))).toEqual([429, "too-many", true]);
    expect((await ann.as("bob").post("/v1/jobs/run", large)).status).toBe(202);
    await ann.delete(jobs[7].headers.get("location"));
    expect((await ann.post("/v1/jobs/run", large)).status).toBe(202);
  });

  test("one token's rate", async () => {
    await using ann = await start({ tokens, limits: { requestsPerMinute: 2 } });
    for (const _ of [1, 2]) expect((await ann.post("/v1/check", code)).status).toBe(200);
    expect(refused(await ann.post("/v1/check", code))).toEqual([429, "rate-limit", true]);
    expect((await ann.as("bob").post("/v1/check", code)).status).toBe(200);
    expect((await ann.get("/health")).status).toBe(200);
  });

  test("one token's share of the store, which a run's result outlives", async () => {
    await using ann = await start({ tokens, limits: { maxStoredBytes: 100_000 } });
    const [a, b] = ["a", "b"].map((letter) => Buffer.alloc(60_000, letter));
    expect((await ann.post("/v1/uploads", a)).status).toBe(201);
    for (const body of [b, Readable.from([b])]) {
      expect(refused(await ann.post("/v1/uploads", body))).toEqual([429, "store-full", true]);
    }
    expect((await ann.as("bob").post("/v1/uploads", b)).status).toBe(201);
    expect((await ann.post("/v1/uploads", Buffer.alloc(100_001))).status).toBe(413);
    const { body } = await ann.post("/v1/run", { code: "open('a', 'w').write('b' * 60_000)" });
    expect(body.warnings).toEqual([expect.stringContaining("a was not stored")]);
    expect(body.artifacts[0].bytes.value).toBe(b.toString("base64"));
    expect((await ann.post("/v1/uploads", Buffer.alloc(40_000))).status).toBe(201);
  });

  test("a share is free again once its content expires", async () => {
    await using server = await start({ keepMs: 200, limits: { maxStoredBytes: 100_000 } });
    await server.post("/v1/uploads", Buffer.alloc(60_000));
    const again = async () => (await server.post("/v1/uploads", Buffer.alloc(60_000, 1))).status;
    await expect.poll(again, soon).toBe(201);
  });
});

test("the operator can turn off ask, eval and the check", async () => {
  await using server = await start({ ask: false, eval: false, check: false });
  expect((await server.post("/v1/ask", { question: "?" })).body.error.code).toBe("turned-off");
  expect((await server.post("/v1/jobs/eval", { spec: "" })).status).toBe(403);
  expect((await server.post("/v1/run", { code: "import subprocess" })).body.success).toBe(true);
});

test.each([
  [{}, false],
  [{ eval: true }, true],
  [{ check: false }, true],
])("evals meet no rule, so with %j their being offered is %j", async (options, offered) => {
  await using server = await start(options);
  for (const path of ["/v1/eval", "/v1/jobs/eval"]) {
    expect((await server.post(path, { spec: "" })).status !== 403).toBe(offered);
  }
  const headers = { accept: "application/json, text/event-stream" };
  const { bytes } = await server.post(
    "/mcp",
    { jsonrpc: "2.0", id: 1, method: "tools/list" },
    { headers },
  );
  expect([bytes.includes('"run_python"'), bytes.includes('"name":"eval"')]).toEqual([
    true,
    offered,
  ]);
});

test("it is alive but not ready while its store is away", async () => {
  using folder = tempFolder();
  const store = createFolderStore(folder.path);
  await using server = await start({ store });
  expect((await server.get("/ready")).status).toBe(200);
  vi.spyOn(store, "ping").mockRejectedValue(new Error("gone"));
  expect([(await server.get("/health")).status, (await server.get("/ready")).status]).toEqual([
    200, 503,
  ]);
});

describe("a stop", () => {
  const begun = (server) =>
    expect.poll(async () => (await server.get("/metrics")).body, soon).toContain('"running"} 1');

  test("refuses new work, while jobs can still be polled and cancelled", async () => {
    const server = await start();
    const { headers } = await server.post("/v1/jobs/run", sleep(25));
    const waiting = server.get(`${headers.get("location")}?wait=60`);
    await begun(server);
    const closed = server.close(60_000);
    const late = await server.post("/v1/run", code);
    expect([late.status, late.headers.get("retry-after")]).toEqual([503, "1"]);
    expect([(await server.get("/health")).status, (await server.get("/ready")).status]).toEqual([
      200, 503,
    ]);
    expect((await server.delete(headers.get("location"))).body.state).toBe("cancelled");
    expect((await waiting).body.state).toBe("cancelled");
    await closed;
    await expect(server.get("/health")).rejects.toThrow();
  });

  test("ends what outlasts the grace, and tells its caller", async () => {
    const server = await start();
    const running = server.post("/v1/run", sleep(25));
    await begun(server);
    await server.close(50);
    expect(await running).toMatchObject({ status: 503, body: { error: { code: "stopped" } } });
  });
});

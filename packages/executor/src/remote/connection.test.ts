import { hash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { notRun } from "../not-run.js";
import { createRemoteExecutor } from "../remote.js";

const token = "a-secret-token";
const ran = { ...notRun(null), success: true, result: 1, events: [], folders: [] };
const lines = (...all) => all.map((line) => `${JSON.stringify(line)}\n`).join("");
const done = (fields = {}) => lines({ type: "done", value: { ...ran, ...fields } });

/** A server that gives these `[status, body, headers]` in turn, and the last from then on. */
async function answering(...answers) {
  const requests = [];
  const server = createServer((request, response) => {
    const [status, body, headers] = answers[Math.min(requests.length, answers.length - 1)];
    requests.push({ url: request.url, headers: request.headers, at: performance.now() });
    response.writeHead(status, headers).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const executor = await createRemoteExecutor({ url, token: ` ${token}\r\n` });
  const close = () => void server.close().closeAllConnections();
  return { url, requests, executor, close, [Symbol.dispose]: close };
}

const quoting = JSON.stringify({ error: { code: "x", message: `Bearer ${token}\u001b[31m` } });
const artifact = {
  name: "a",
  mimeType: "text/plain",
  url: `/v1/artifacts/${hash("sha256", "a")}/a`,
};

test.each([
  ["a wrong token", [401, quoting], "unauthorized", /does not accept this token/],
  ["a refusal that quotes the token", [400, quoting], "invalid-option", /^Bearer \*\*\* \[31m$/],
  ["a proxy's 413", [413, "<html>"], "too-large", /the request \(\d+ bytes\) too large/],
  ["a long Retry-After", [429, "", { "retry-after": "3600" }], "queue-full", /is busy/],
  ["a proxy's 502", [502, "<html>"], "unreachable", /status 502/],
  ["another site's 404", [404, "<html>"], "bad-reply", /pyvet serve/],
  ["another site's page", [200, "<html>"], "bad-reply", /pyvet serve/],
  ["an answer that ends early", [200, "\n"], "unreachable", /may have run/],
  ["a result of the wrong shape", [200, done({ stdout: 1 })], "bad-reply", /pyvet serve/],
  ["a malformed value", [200, done({ result: { $type: "int" } })], "bad-reply", /pyvet serve/],
  ["an artifact with other bytes", [200, done({ artifacts: [artifact] })], "bad-reply", /pyvet/],
  [
    "an artifact whose name leaves its folder",
    [200, done({ artifacts: [{ name: "../a", mimeType: "" }] })],
    "bad-reply",
    /pyvet/,
  ],
  ["a wish for other content", [200, lines({ type: "missing", hashes: [] })], "bad-reply", /pyvet/],
])("explains %s", async (_, answer, code, message) => {
  using server = await answering(answer);
  const error = await server.executor.run("1").catch((error) => error);
  expect(error).toMatchObject({ name: "ExecutorError", code });
  expect(error.message).toMatch(message);
  expect(inspect([error, server.executor], { depth: 9 })).not.toContain(token);
});

test("names a server that cannot be reached", async () => {
  const server = await answering([200]);
  server.close();
  await expect(server.executor.warm()).rejects.toThrow(`${server.url} cannot be reached`);
});

test("follows no redirect", async () => {
  using target = await answering([200, done()]);
  using server = await answering([307, "", { location: target.url }]);
  await expect(server.executor.run("1")).rejects.toThrow(`redirects to ${target.url}`);
  expect(target.requests).toEqual([]);
});

test("waits as long as Retry-After says, unless it is aborted", async () => {
  const busy = [429, "", { "retry-after": "1" }];
  using server = await answering(busy, [200, done()], busy);
  expect((await server.executor.run("1")).result).toBe(1);
  const [first, second] = server.requests;
  expect(second.at - first.at).toBeGreaterThan(990);
  expect(second.headers.authorization).toBe(`Bearer ${token}`);
  const aborted = await server.executor.run("1", { signal: AbortSignal.timeout(100) });
  expect(aborted.error.kind).toBe("aborted");
});

test("passes on nothing twice when a second worker starts the run again", async () => {
  const output = (stdout, events) => ({
    type: "output",
    stdoutAt: 0,
    eventsAt: 0,
    folders: [],
    stdout,
    events,
  });
  const reply =
    lines(output("a", [1]), output("ab", [1, 2])) + done({ stdout: "abc", events: [1, 2, 3] });
  using server = await answering([200, reply]);
  const seen = [];
  const note = (item) => seen.push(item);
  await server.executor.run("1", { onStdout: note, onEvent: note });
  expect(seen).toEqual(["a", 1, "b", 2, "c", 3]);
});

test.each([
  { url: "localhost:8420" },
  { url: undefined },
  { url: `http://me:${token}@localhost` },
  { url: `http://localhost?token=${token}` },
  { url: "http://localhost", token: `${token}\nx` },
])("refuses %o without quoting it", async (options) => {
  const error = await createRemoteExecutor(options).catch((error) => error);
  expect(error.code).toBe("invalid-option");
  expect(error.message).not.toContain(token);
});

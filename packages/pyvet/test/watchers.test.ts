import { createValidator } from "@pyvet/core";
import { createExecutor } from "@pyvet/executor";
import { runPyvet, tempFolder } from "@pyvet/testkit";
import { afterAll, expect, test, vi } from "vitest";
import { startServer } from "../../server/test/server.js";
import { createPyvet } from "../src/index.js";

const rule = `id: few
watcher: few
description: Few rows.
note: Have $options.least.
options: { least: 3 }
tests:
  valid: [{ code: "pd.Series([1]).sum()", options: { least: 1 } }]
  invalid: [{ code: "pd.Series([1]).sum()", message: Have 3, lines: [1] }]
`;
const hooks = `from pyvet_watch import after
@after("pandas.Series.sum")
def few(call):
    if len(call.target) < call.options["least"]:
        call.doubt(f"Only {list(call.target)}.", plain="Only a few.")
`;
const packWith = (files = {}) =>
  tempFolder({
    "pack.yaml": "version: 1\nname: team\n",
    "rules/few.yaml": rule,
    "watchers/few.py": hooks,
    ...files,
  });

const pack = packWith();
const executor = await createExecutor();
afterAll(async () => {
  await executor.close();
  pack[Symbol.dispose]();
});

const code = "pd.Series([1, 2]).sum()";
const doubts = [
  { rule: "team/few", line: 1, message: "Only [1, 2].", plain: "Only a few.", help: "Have 3." },
];
const open = (rules = {}, more = {}) =>
  createPyvet({
    executor,
    config: { analysis: { packs: [pack.path], rules } },
    trust: ["team"],
    ...more,
  });

test("a trusted pack watches runs, checked or not, loads, sessions and their forks", async () => {
  await using pyvet = await open();
  const data = { df: { rows: [{ a: 1 }] } };
  await using loaded = await pyvet.load(data);
  await using session = await pyvet.session({ profile: "notebook" });
  await using fork = await session.fork();
  await using restored = await pyvet.session({ restore: (await session.save()).bytes });
  for (const one of [pyvet, loaded, session, fork, restored]) {
    expect((await one.run(code)).doubts).toEqual(doubts);
    expect((await one.run(code, { doubts: false })).doubts).toEqual([]);
  }
  expect((await pyvet.run(code, { data })).doubts).toEqual(doubts);
  expect((await pyvet.run(code, { check: false })).doubts).toEqual(doubts);
  await using quiet = await pyvet.session({ doubts: false });
  await using quietFork = await quiet.fork();
  expect((await quietFork.run(code)).doubts).toEqual([]);
  expect((await pyvet.check(code)).diagnostics.map((one) => one.rule)).not.toContain("team/few");
});

test.each([
  [{ "team/few": "off" }, {}],
  [{ "team/few": { options: { least: 2 } } }, {}],
  [{}, { doubts: false }],
])("the settings %j and the options %j leave no doubt", async (rules, more) => {
  await using pyvet = await open(rules, more);
  expect(await pyvet.run(code)).toMatchObject({ result: 3, doubts: [] });
});

test("a pack that is only named does not watch, and pyvet says so once", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  await using pyvet = await open({}, { trust: [] });
  for (const _ of [1, 2]) expect(await pyvet.run(code)).toMatchObject({ result: 3, doubts: [] });
  expect(warn.mock.calls).toEqual([[expect.stringContaining("--trust team")]]);
  warn.mockRestore();
});

test.each([
  [{ "rules/few.yaml": rule.replace("watcher: few", "watcher: Few") }, 'Did you mean "few"?'],
  [{ "rules/few.yaml": rule.replace("watcher: few", "watcher: ../few") }, "without its folder"],
  [{ "rules/few.yaml": `${rule}rule: { kind: call }` }, '"rule"'],
  [{ "rules/few.yaml": rule.replace("$options.least", "$options.lest") }, 'Did you mean "least"?'],
])("a faulty watcher's file is refused at its line: %#", async (files, message) => {
  using faulty = packWith(files);
  await expect(createValidator({ packs: [faulty.path] })).rejects.toMatchObject({
    message: expect.stringContaining(message),
    line: expect.any(Number),
  });
});

test("a server uses its own watchers, which a client can turn off but not add to", async () => {
  await using served = await open();
  await using server = await startServer({ pyvet: served, executor });
  const remote = { executor: undefined, remote: server.url };
  await using client = await createPyvet({ ...remote, config: {} });
  await using session = await client.session();
  for (const one of [client, session]) {
    expect((await one.run(code)).doubts).toEqual(doubts);
    expect((await one.run(code, { doubts: false })).doubts).toEqual([]);
  }
  await using choosy = await open({ "team/few": "off" }, remote);
  expect((await choosy.run(code)).doubts).toEqual([]);
  expect((await server.post("/v1/run", { code })).body.doubts).toEqual(doubts);

  await using unchecked = await startServer({ pyvet: served, executor, check: false });
  for (const one of [server, unchecked]) {
    const { body } = await one.post("/v1/executor/run", { code, watchers: "0".repeat(64) });
    expect(JSON.stringify(body)).toContain("takes no watchers");
  }
});

test("the command tests a watcher's examples in the sandbox, and shows its faults", async () => {
  const tested = (path: string, ...flags: string[]) => runPyvet(["rules", "test", path, ...flags]);
  expect(await tested(pack.path, "--trust", "team")).toMatchObject({ status: 0 });
  expect(await tested(pack.path)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("--trust team"),
  });
  using faulty = packWith({ "watchers/few.py": hooks.replace("call.target)", "call.targt)") });
  expect((await tested(faulty.path, "--trust", "team")).stdout).toMatch(
    /AttributeError.*few\.py, line 4/,
  );
});

test("the command prints the warnings about trust as it prints any other", async () => {
  const flags = ["--pack", pack.path, "--trust", "taem"];
  const { status, stderr } = await runPyvet(["run", "-", ...flags], { input: "1" });
  expect(status).toBe(0);
  expect(stderr.trimEnd().split("\n")).toEqual([
    expect.stringMatching(/^warning: The trusted name "taem" fits none/),
    expect.stringMatching(/^warning: The watchers of the pack "team" do not run/),
  ]);
});

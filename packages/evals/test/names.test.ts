import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { devProgram, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { casesOf, useSandbox } from "./harness.js";

const { runner } = useSandbox();

const files = {
  "store.py": `import faulthandler, functools
log = []
def plainly(f): return lambda *args: f(*args)
class Base:
    def close(self): log.append("base")
    @staticmethod
    def drop(value): log.append("static")
class Store(Base):
    def close(self): log.append("own")
    @functools.cache
    def cached(self, n): return n + 1
    @plainly
    def wrapped(self, n): return n + 2
def make(): return Store()
def tidy(verbose=False, **options): log.append(verbose)
def torn_down(_, *, a, b, c, d, e): return log[:]
def traced(_): return faulthandler.enable()
`,
  "code/tools.py": "def twice(n): return n * 2",
  "math.py": "def add(n): return n + 1",
};
const spec = `fixtures:
  a: { cls: store.Store, teardown: Store.close }
  b: { setup: store.make, teardown: Store.close }
  c: { cls: store.Store, teardown: store.Base.close }
  d: { cls: store.Store, teardown: Store.drop }
  e: { cls: list, teardown: store.tidy }
  Store: { cls: store.Store }
store.torn_down:
  fixture: [e, d, c, b, a]
  dataset:
    - case: { expected: [] }
    - case: { assertion: "sorted(map(str, output)) == ['False', 'own', 'own', 'own', 'static']" }
store.Store.cached: { dataset: [case: { input: 1, expected: 2 }] }
store.Store.wrapped: { dataset: [case: { input: 1, expected: 3 }] }
store.traced: { dataset: [case: { expected: null }] }
code.tools.twice: { dataset: [case: { input: 2, expected: 4 }] }
math.add: { dataset: [case: { input: 2, expected: 3 }] }
math.sqrt: { dataset: [case: { input: 4, expected: 2 }] }`;

test("teardowns, decorated methods and shadowed files are found, in an export too", async () => {
  using folder = tempFolder(files);
  const options = { project: folder.path };
  const report = await runner(spec).run(options);
  expect(casesOf(report).filter(({ passed }) => !passed)).toEqual([]);

  using other = tempFolder({});
  const path = other.file("test_spec.py");
  writeFileSync(path, await runner(spec).toPytest(path, options));
  const pytest = spawnSync(devProgram("test"), ["-m", "pytest", "-q", path], { cwd: other.path });
  expect(String(pytest.stdout)).toContain("8 passed");
});

test("check imports, and calls no function or fixture", async () => {
  using folder = tempFolder(files);
  const options = { project: folder.path };
  const fatal = `fixtures: { db: { setup: os.abort } }
f: { fixture: [db], dataset: [case: { input: 1 }] }`;
  await runner(fatal, "def f(n, *, db): ...").check(options);
  await expect(runner(spec.replace("Store.drop", "Store.drops")).check(options)).rejects.toThrow(
    /spec.yml:5: The teardown of "d".*Did you mean "drop"/,
  );
});

import { afterAll, beforeAll, expect, test } from "vitest";
import { createExecutor, type Executor } from "../src/index.js";

const cluster = `from sklearn.cluster import KMeans
len(set(KMeans(2, n_init=1).fit_predict([[n % 2] for n in range(2000)])))`;
let warm: Executor;

beforeAll(async () => {
  warm = await createExecutor();
  await warm.warm();
}, 120_000);
afterAll(() => warm.close());

test("a new session has the slow libraries, and a failed cell does not hang their threads", async () => {
  await using session = await warm.session();
  const slow = '{"sklearn.ensemble", "statsmodels.api", "seaborn"}';
  expect((await session.run(`import sys\nsorted(${slow} - sys.modules.keys())`)).result).toEqual(
    [],
  );
  expect((await session.run(cluster)).result).toBe(2);
  expect((await session.run("1 / 0")).success).toBe(false);
  expect((await session.run(cluster)).result).toBe(2);
});

test("an idle session copies its pages ahead, so that a cell takes few faults", async () => {
  const code = `before = resource.getrusage(0).ru_minflt
total += pd.DataFrame({"k": ["a", "b"], "x": [1, 2]}).groupby("k")["x"].sum().max()
resource.getrusage(0).ru_minflt - before`;
  await using session = await warm.session();
  await session.run("import resource, pandas as pd\ntotal = 0");
  let cells = 0;
  const faults = async () => {
    cells++;
    return Number((await session.run(code)).result);
  };
  const unpaused = Math.max(await faults(), await faults(), await faults());
  await expect.poll(faults, { interval: 300, timeout: 30_000 }).toBeLessThan(unpaused / 3);
  expect((await session.run("total = -1\n1 / 0")).success).toBe(false);
  await expect.poll(faults, { interval: 300, timeout: 30_000 }).toBeLessThan(unpaused / 3);
  expect((await session.run("total")).result).toBe(2 * cells);
});

test("scikit-learn finds its thread pools where /proc is seen but cannot be read", async () => {
  await using executor = await createExecutor({ namespaces: false });
  await using session = await executor.session();
  const code = "import numpy, threadpoolctl\ntype(threadpoolctl.threadpool_info()).__name__";
  expect(await session.run(code)).toMatchObject({ error: null, result: "list" });
});

test("two sessions do not share the key of multiprocessing", async () => {
  const code = "import multiprocessing\nmultiprocessing.current_process().authkey.hex()";
  await using one = await warm.session();
  await using other = await warm.session();
  expect((await one.run(code)).result).not.toBe((await other.run(code)).result);
});

test("the chart that a fork server has drawn leaves no trace in a run", async () => {
  const code = `import os, stat
import matplotlib.pyplot as plt, matplotlib.units, pandas as pd
def is_file(fd):
    try: return stat.S_ISREG(os.fstat(fd).st_mode)
    except OSError: return False
found = [sum(map(is_file, range(256))), plt.get_fignums(), len(matplotlib.units.registry)]
plt.rcParams["font.size"] = 14
pd.Series([2, 5], index=["a", "b"]).plot.bar(title="Sample")
result = [*found, plt.gcf().number]`;
  await using cold = await createExecutor();
  const [ours, plain] = await Promise.all([warm.run(code), cold.run(code)]);
  expect(plain).toMatchObject({ success: true, artifacts: [{ mimeType: "image/png" }] });
  expect(ours.result).toEqual(plain.result);
  expect(ours.artifacts).toEqual(plain.artifacts);
});

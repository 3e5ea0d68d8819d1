import { devProgram, tempFolder } from "@pyvet/testkit";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { anyValue } from "../../test/any-value.js";
import { createExecutor, type RunOptions, toJson } from "../index.js";

const executor = await createExecutor({ python: devProgram("test"), timeoutMs: 100_000 });
afterAll(() => executor.close());

async function run(code: string, options?: RunOptions) {
  const outcome = await executor.run(code, options);
  expect(outcome.error).toBeNull();
  expect(outcome.stderr).toBe("");
  return outcome;
}

test("functions, classes and comprehensions see the names of the top level", async () => {
  const code = "k = 2\ndef f(x): return x * k\nclass A: n = k\n[f(x) + k for x in range(A.n)]";
  expect((await run(code)).result).toEqual([2, 4]);
});

test("the main guard runs", async () => {
  expect((await run('if __name__ == "__main__":\n    result = 1')).result).toBe(1);
});

test("a given file is read by its name, and is no artifact", async () => {
  using folder = tempFolder({ "sales.csv": "n\n1\n2\n" });
  const files = [folder.file("sales.csv")];
  expect(await run('pd.read_csv("sales.csv").n.sum()', { files })).toMatchObject({
    result: 3,
    artifacts: [],
  });
});

test("what JSON cannot hold arrives exactly", async () => {
  const { result } = await run(`[
    float("nan"), -np.inf, pd.NaT, pd.Timestamp("2024-03-01 12:00", tz="Europe/Oslo"),
    2**53 + 1, np.int8(3), np.float64(4), {1}, b"\\x01\\x02", {2: "a"}, "\\ud800",
]`);
  const zoned = { $type: "datetime", value: "2024-03-01T12:00:00+01:00" };
  const others = [3, 4, new Set([1]), Uint8Array.of(1, 2), new Map([[2, "a"]]), "\ud800"];
  expect(result).toEqual([Number.NaN, -Infinity, null, zoned, 2n ** 53n + 1n, ...others]);
  expect(JSON.stringify(toJson(result))).toContain('{"$type":"int","value":"9007199254740993"}');
});

test("any value survives the trip in and out", async () => {
  const values = [-0, 1e20, 2 ** 53, ...fc.sample(anyValue)];
  expect((await run("values", { data: { values: { value: values } } })).result).toEqual(values);
});

test("stdout is exact, without a newline or a locale", async () => {
  expect((await run('print("né 日本 ✅", end="")')).stdout).toBe("né 日本 ✅");
});

test("warnings have their own place, in every run", async () => {
  const code = 'import warnings\nwarnings.warn("soon", FutureWarning)\nnp.log(0)';
  for (const { warnings } of [await run(code), await run(code)]) {
    expect(warnings).toEqual([
      "FutureWarning: soon (line 2)",
      "RuntimeWarning: divide by zero encountered in log (line 3)",
    ]);
  }
});

test("random numbers differ between runs, unless they are seeded", async () => {
  const draw = async (prefix: string, options?: RunOptions) =>
    (await run(`import random\n${prefix}\n[np.random.rand(), random.random()]`, options))
      .result as number[];
  expect(new Set([...(await draw("")), ...(await draw("")), ...(await draw(""))]).size).toBe(6);
  expect(await draw("", { seed: 7 })).toEqual(await draw("np.random.seed(7); random.seed(7)"));
});

test("the usual names are bound", async () => {
  const code =
    "[m.__name__ for m in (pd, pandas, np, numpy, scipy, math, datetime)], stats.norm.cdf(0)";
  const names = ["pandas", "pandas", "numpy", "numpy", "scipy", "math", "datetime"];
  expect((await run(code)).result).toEqual([names, 0.5]);
});

test("scikit-learn and statsmodels work", async () => {
  const { result, warnings } = await run(`
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
import statsmodels.formula.api as smf
df = pd.DataFrame({"x": np.arange(20.0)}).eval("y = 2 * x + 1")
forest = RandomForestRegressor(5, n_jobs=2).fit(df[["x"]], df.y)
scores = cross_val_score(LinearRegression(), df[["x"]], df.y, cv=2, n_jobs=2)
[forest.score(df[["x"]], df.y) > 0.9, scores.round(6), smf.ols("y ~ x", df).fit().params.x.round(6)]
`);
  expect(result).toEqual([true, [1, 1], 2]);
  expect(warnings.filter((warning) => !warning.includes("joblib"))).toEqual([]);
});

test("the interpreter's facts are those that code meets", async () => {
  const facts = await executor.inspect({
    modules: ["scipy.signal", "os.path", "scipy.nope"],
    attributes: ["pandas.DataFrame", "scipy", "numpy.nope"],
  });
  const { result } = await run("import sys\n[sys.version.split()[0], pd.__version__]");
  expect([facts.pythonVersion, facts.versions.pandas]).toEqual(result);
  expect(facts.boundNames.plt).toBe("matplotlib.pyplot");
  expect(facts.installedModules).toEqual(
    expect.arrayContaining(["sys", "sklearn", "mpl_toolkits"]),
  );
  expect(facts.installedModules).not.toContain("winreg");
  expect(facts.modules).toEqual({ "scipy.signal": true, "os.path": true, "scipy.nope": false });
  expect(facts.attributes["pandas.DataFrame"]).toContain("groupby");
  expect(facts.attributes.scipy).toContain("signal");
  expect(facts.attributes["numpy.nope"]).toBeNull();
});

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type CheckContext, createValidator } from "@pyvet/core";
import { devProgram } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import data from "../index.js";

const working = [
  "alias = df\nalias['n'] = 1\ndf['n']",
  "for table in [df, other]:\n    table['n'] = 1\ndf['n'], other['n']",
  "tables = {'x': df}\ntables['x']['n'] = 1\ndf['n']",
  "tables = [df] + [other]\ntables[0]['n'] = 1\ndf['n']",
  "for name in ['a', 'b']:\n    df[f'{name}_z'] = df[name]\ndf['a_z'] + df['b_z']",
  "for name in ['a', 'b']:\n    df = df.rename(columns={name: name + '2'})\ndf[['a2', 'b2']]",
  "for name in ['a', 'n']:\n    if name in df:\n        df[name]",
  "for name in ['a', 'n']:\n    df[name]\n    df['n'] = 1",
  "for old, new in [('a', 'n')]:\n    df[new] = df[old]\ndf['n']",
  "for i in range(2):\n    if i:\n        df['n']\n    df['n'] = 1",
  "for name in ['a', 'b']:\n    pass\ndf[name]",
  "for name in ['n', 'b']:\n    pass\ndf[name]",
  "names = ['a', 'n']\nnames.remove('n')\ndf[names]",
  "names = ['a', 'n']\nsame = names\ndel same[1]\ndf[names]",
  "names = ['a']\nnames += ['b']\ndf[names]['b']",
  "def add():\n    df['n'] = 1\nsteps = [add]\ndf = df.copy()\nsteps[0]()\ndf['n']",
  "def swap():\n    global df\n    df = other\nswap()\ndf['c']",
  "def add(table, name='n'):\n    table[name] = 1\nadd(table=df)\ndf['n']",
  "def add(*tables):\n    tables[0]['n'] = 1\nadd(df)\ndf['n']",
  "def add(table):\n    table['n'] = 1\n    return table\ndf.pipe(add)['n']",
  "for name in ['a', 'n']:\n    if df[name].any():\n        break",
  "def f():\n    x = 1\n    return x\n    print(x)\nf()",
  "def get(table):\n    if 'n' not in table:\n        return 0\n    return table['n']\nget(df)",
  "class Box:\n    def __init__(self, t):\n        t['n'] = 1\nBox(df)\ndf['n']",
  "def add(row):\n    row['n'] = 1\n    return row\ndf.apply(add, axis=1)['n']",
  "def mark(row):\n    df.loc[row.name, 'n'] = 1\ndf.apply(mark, axis=1)\ndf['n']",
  "df.columns = df.columns.str.upper()\ndf['A']",
  "df.rename(columns=str.upper, inplace=True)\ndf['A']",
  "df.rename({'a': 'n'}, axis=1)['n']",
  "df.rename(columns={'a': 'b', 'b': 'a'})[['a', 'b']]",
  "df.index.name = 'id'\ndf.reset_index()['id']",
  "df.rename_axis('id', inplace=True)\ndf.sort_values('id')",
  "df.eval('n = a + b', inplace=True)\ndf['n']",
  "df[['x', 'y']] = df[['a', 'b']]\ndf['x'], df['y'] = df['y'], df['x']",
  "df.assign(n=1, m=lambda d: d['n'] + 1)['m']",
  "df.assign(**{'n': 1})['n']",
  "df.set_index(['k', 'a']).loc[1, 3]",
  "df.groupby('k').agg({'a': ['min', 'max']})['a']['min']",
  "df.groupby('k').agg(total=('a', 'sum')).reset_index()[['k', 'total']]",
  "df.groupby('k')['a'].agg(['min', 'max'])['max']",
  "df.groupby('k', as_index=False).size()['size']",
  "df.groupby('k').size().reset_index(name='n')['n']",
  "df.groupby(['x', 'y', 'x']).sum()",
  "sums = df.groupby('k')['a'].sum()\nsums.name = 'n'\nsums.reset_index()['n']",
  "df.merge(other, on='k', indicator=True)[['a_x', 'a_y', 'c', '_merge']]",
  "df.describe().loc['mean', 'a']",
  "df.T[0]['a']",
  "limit = 1\ndf.query('a > @limit and `b`.notna() and index >= 0 and k in [1, 2]')",
  "df.drop(columns='n', errors='ignore').get('n')",
  "if len(df) > 9:\n    del df['a']\ndf['a']",
  "try:\n    df = df[['n']]\nexcept KeyError:\n    pass\ndf['a']",
  "def unused():\n    return df['n'] + missing",
  "if len(df) > 9:\n    df['n']",
  "for _, row in df[df['a'] > 9].iterrows():\n    row['n']",
  "df['size'] = 1\nif df.size > 1 and df['a'].any():\n    pass",
  "def first(x):\n    return x is not None and len(x)\nfirst(df['a'])",
  "def pick(x):\n    return x if isinstance(x, pd.Series) else (x or 0)\npick(df['a'])",
];

const broken = [
  "df[df['a'] > 1].copy().dropna()['n']",
  "df.loc[df['a'] > 1, ['a', 'n']]",
  "names = ['a', 'n']\ndf[names]",
  "for name in ['a', 'n']:\n    print(df[name])",
  "copy = df.copy()\ncopy['n'] = 1\ndf['n']",
  "df.rename(columns={'a': 'n'}, inplace=True)\ndf['a']",
  "df.rename(columns={'a': 'n'})\ndf['n']",
  "df.columns = ['x', 'y', 'z']\ndf['a']",
  "del df['a']\ndf.a",
  "df.set_index('k')['k']",
  "df.groupby('k')['n'].sum()",
  "df.groupby('k').agg(total=('n', 'sum'))",
  "df.groupby('k')['a'].mean().reset_index()['b']",
  "df.merge(other, on='b')",
  "df.pivot_table(index='k', values='n')",
  "df.query('n > 1')",
  "df['n'] += 1",
  "print(f\"{df['n'].mean():.1f}\")",
  "df.apply(lambda row: row['n'], axis=1)",
  "for _, row in df.iterrows():\n    row['n']",
  "def main(table):\n    return table['n']\nmain(df)",
  "pd.DataFrame({'x': [1]})['y']",
  "pd.concat([df, other])['n']",
  "df.append(other)",
  "df['a'].shift().append(df['b'])",
  "df.apply(lambda row: row.iteritems(), axis=1)",
  "df.groupby('k').apply(lambda part: part['n'].sum())",
];

const name = fc.constantFrom("'k'", "'a'", "'b'", "'c'", "'n'");
const table = fc.constantFrom("df", "df", "other");
const steps = `T = U;T = U.copy();T[X] = 1;T.loc[:, X] = 1;del T[X];T.pop(X);T.insert(0, X, 1);T = U[[X, Y]]
  T = U.drop(columns=X);T.drop(X, axis=1, inplace=True);T = U.rename(columns={X: Y});T.rename(columns={X: Y}, inplace=True)
  T = U.set_index(X);T.set_index(X, inplace=True);T = U.reset_index();T.reset_index(inplace=True);T = U.sort_values(X)
  T = U.groupby(X).sum();T = U.groupby(X, as_index=False)[Y].sum();T = U.groupby(X)[Y].sum().reset_index()
  T = U.groupby(X).agg(n=(Y, 'sum'));T = T.merge(U, on=X);T = pd.concat([T, U]);T = U[U[X] > 99];T[X] = U[Y];T[X];T[X];T[X]`;
const wrappers = [
  "S",
  "S",
  "S",
  "if len(df) > 2:\n    S",
  "for _ in range(2):\n    S",
  "try:\n    S\nexcept Exception:\n    pass",
  "def step():\n    global df, other\n    S\nstep()",
];
const statement = fc
  .tuple(
    fc.constantFrom(...wrappers),
    fc.constantFrom(...steps.split(/;|\n\s*/)),
    fc.record({ T: table, U: table, X: name, Y: name }),
  )
  .map(([wrapper, step, parts]) =>
    wrapper.replace(
      "S",
      step.replace(/\b[TUXY]\b/g, (key) => parts[key]),
    ),
  );
const generated = fc
  .sample(fc.array(statement, { minLength: 2, maxLength: 5 }), 600)
  .map((lines) => lines.join("\n"));

const programs = [...working, ...broken, ...generated];
const oracle = fileURLToPath(new URL("oracle/run_programs.py", import.meta.url));
const { outcomes, members } = JSON.parse(
  execFileSync(devProgram("test"), [oracle], { input: JSON.stringify(programs), encoding: "utf8" }),
);
const runs = (code) => outcomes[programs.indexOf(code)] === "pass";

const columns = (names) => ({
  kind: "table" as const,
  columns: [...names].map((name) => ({ name })),
});
const context: CheckContext = {
  members,
  prebound: { pd: "pandas" },
  variables: { df: columns("kab"), other: columns("kca") },
};
const validator = await createValidator({ packs: [data], profile: "analysis" });
const errors = (code) =>
  validator.check(code, { context }).diagnostics.filter(({ severity }) => severity === "error");

test.each(working)("passes what pandas runs: %j", (code) => {
  expect(runs(code)).toBe(true);
  expect(errors(code)).toEqual([]);
});

test.each(broken)("refuses what pandas raises on: %j", (code) => {
  expect(runs(code)).toBe(false);
  expect(errors(code).map(({ data }) => data?.failure)).toEqual([undefined]);
});

test("refuses no generated program that pandas runs, and most that it does not", () => {
  const running = generated.filter(runs);
  expect(running.length).toBeGreaterThan(60);
  expect(running.filter((code) => errors(code).length > 0)).toEqual([]);
  const failing = generated.filter((code) => outcomes[programs.indexOf(code)] === "KeyError");
  expect(failing.filter((code) => errors(code).length > 0).length).toBeGreaterThan(
    failing.length / 2,
  );
});

test("a fault that may not be reached is a warning, and is not fixed unasked", () => {
  const code = "if len(df) > 9:\n    df['A']";
  expect(validator.fix(code, { context })).toMatchObject({
    code,
    valid: true,
    diagnostics: [{ severity: "warning" }],
  });
});

test("repairs case, spacing and imports, and says what it changed", () => {
  const { code, fixed, valid } = validator.fix(
    "top = df[['A', ' k']]\nCounter(top['A']), f\"{df.B}\"",
    { context },
  );
  expect(code).toBe(
    "from collections import Counter\ntop = df[['a', 'k']]\nCounter(top['a']), f\"{df['b']}\"",
  );
  expect(valid).toBe(true);
  expect(fixed.map(({ data }) => data?.replacement ?? data?.import)).toContain(
    "from collections import Counter",
  );
});

test("in a session, a given function or a second name may change a table", () => {
  const variables = {
    df: columns("a"),
    same: columns("a"),
    add: { kind: "value" as const, type: "function" },
  };
  for (const code of ["same['n'] = 1\ndf['n']", "add()\ndf['n']"]) {
    expect(validator.check(code, { context: { variables } }).diagnostics).toEqual([]);
  }
});

test("gives up quietly on an expression too long to follow", () => {
  expect(errors(`x = ${"df['a'] + ".repeat(900)}1`)).toEqual([]);
});

test("follows a wide given table as far as a narrow one", () => {
  const names = Array.from({ length: 3000 }, (_, at) => `c${at}`);
  const code = `${"df['c1']\n".repeat(300)}df['nope']`;
  const { diagnostics } = validator.check(code, { context: { variables: { df: columns(names) } } });
  expect(diagnostics).toMatchObject([{ rule: "data/unknown-column", line: 301 }]);
});

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
const missing = (code) => errors(code).map(({ data }) => data.column);

test("follows a table to which hundreds of columns are added in place, but not thousands", () => {
  const adding = (count) =>
    `df['early']\n${lines(count, (at) => `df['c${at}'] = df['a']`)}df['late']`;
  expect(missing(adding(900))).toEqual(["early", "late"]);
  expect(missing(adding(3000))).toEqual(["early"]);
});

test("gives up only the table that is copied ever wider", () => {
  const copying = (count) =>
    `wide = df.copy()\n${lines(count, (at) => `wide = wide.assign(c${at}=1)`)}wide['x']\ndf['y']`;
  expect(missing(copying(300))).toEqual(["x", "y"]);
  expect(missing(copying(3000))).toEqual(["y"]);
});

import { expect, test } from "vitest";
import { casesOf, useSandbox } from "./harness.js";

const { runner } = useSandbox();
const run = async (source, ...cases) =>
  casesOf(await runner(`f: {dataset: [${cases.map((one) => `{case: {${one}}}`)}]}`, source).run());

test("a sqlite3 row is shown by its columns, alone or in a list", async () => {
  const source = `import sqlite3
def f(how):
    db = sqlite3.connect(":memory:")
    db.row_factory = sqlite3.Row
    return getattr(db.execute("SELECT 1 AS id"), how)()`;
  const cases = await run(source, "input: fetchone, expected: 2", "input: fetchall, expected: 2");
  expect(cases.map(({ outputText }) => outputText)).toEqual(["{'id': 1}", "[{'id': 1}]"]);
});

test("a mapped object is compared by its columns, also when a commit has expired them", async () => {
  // As SQLAlchemy leaves one: only a relationship is in its `__dict__`.
  const source = `from types import SimpleNamespace as Made
class User:
    __mapper__ = Made(column_attrs=[Made(key=key) for key in ("id", "name", "bio")])
    def __init__(self): self.posts = []
    def __getattr__(self, key): return getattr(Made(id=1, name="Ada", bio=None), key)
def f(): return User()`;
  const expected = ["{id: 1, name: Ada}", "{id: 1, name: Bo}", "{name: Ada}"];
  const cases = await run(source, ...expected.map((one) => `inputs: [], expected: ${one}`));
  expect(cases.map(({ passed }) => passed)).toEqual([true, false, false]);
});

import { createValidator } from "@pyvet/core";
import { readFunction } from "@pyvet/evals";
import { createExecutor } from "@pyvet/executor";
import security from "@pyvet/rules-security";
import { devProgram, tempFolder } from "@pyvet/testkit";
import { afterAll, expect, test } from "vitest";
import { generateSpec, generateTdd } from "../index.js";
import { scriptedModel } from "../test.js";

const folder = tempFolder({
  "pyproject.toml": '[project]\nname = "depot"\nversion = "1"\n',
  "src/depot/__init__.py": "",
  "src/depot/models.py": `import enum
from dataclasses import dataclass, field
class Speed(enum.Enum):
    SLOW = "slow"
    FAST = "fast"
@dataclass
class Box:
    grams: int
    size: tuple[int, int] = (1, 1)
    def is_heavy(self) -> bool: return self.grams > 500
@dataclass
class Parcel:
    boxes: list[Box] = field(default_factory=list)
`,
  "src/depot/post.py": `from __future__ import annotations
import os, sqlite3
from decimal import Decimal
from .models import Box, Parcel, Speed
def weight(parcel: Parcel) -> int: return sum(box.grams for box in parcel.boxes)
def pack(grams: int) -> Box: return Box(grams, (2, 2))
def fee(net: Decimal, *, speed: Speed) -> Decimal: return net * 2 if speed is Speed.FAST else net
def label(code: str, *, width: int) -> str: return code.rjust(width, "0")
def held(db: sqlite3.Connection, town: str) -> int:
    return db.execute("SELECT count(*) FROM parcels WHERE town = ?", (town,)).fetchone()[0]
def drop(stocked, town: str):
    stocked.execute("DELETE FROM parcels WHERE town = ?", (town,))
def lost(archive: sqlite3.Connection) -> int: return 0
def handle(request, n: int): return request["n"] + n
def close(thing): return thing.close()
def stamp(n: int) -> str: return os.environ["DEPOT"] * n
def halves(n):
    while n > 1:
        n //= 2
        yield n
class Shelf:
    def __init__(self, db: sqlite3.Connection, room: int):
        self.db, self.room = db, room
    @property
    def free(self) -> int:
        return self.room - self.db.execute("SELECT count(*) FROM parcels").fetchone()[0]
    @classmethod
    def tag(cls, n: int) -> str: return f"S{n}"
class Van:
    def __init__(self, driver): self.driver = driver
    def greet(self, town: str) -> str: return f"{self.driver} in {town}"
def make_rows(): return ["Oslo", "Oslo"]
def make_db(rows):
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE parcels (town)")
    db.executemany("INSERT INTO parcels VALUES (?)", [(row,) for row in rows])
    return db
`,
  "src/depot/store.py": `import json, os
from json import dumps, loads
KEY = "hunter2"
class Query:
    def __get__(self, one, kind): raise RuntimeError("Working outside of a context.")
class Row:
    query = Query()
    town: str
def fill(db): db.execute("INSERT INTO parcels VALUES ('Alta')")
def connect(): return KEY
def filled(db):
    fill(db), connect()
    return db
def kinds(): return Row
def add(filled, town: str):
    filled.execute("INSERT INTO parcels VALUES (?)", (dumps(town),))
    return bool(Row and KEY)
def unready(n: int): raise RuntimeError(f"No context.\\n\\nParameters: {n}")
`,
  "tests/rows.sql": "INSERT INTO parcels VALUES ('Narvik');",
  "tests/conftest.py": `import os, pytest
from depot.post import Van, make_db
with open(os.path.join(os.path.dirname(__file__), "rows.sql")) as file:
    ROWS = file.read()
@pytest.fixture
def stocked(db):
    db.executescript(ROWS)
    return db
@pytest.fixture
def db(): return make_db(["Bergen"])
@pytest.fixture
def van(): return Van("Ada")
@pytest.fixture
def width(): return 99
@pytest.fixture
def opened(monkeypatch): monkeypatch.setenv("DEPOT", "N")
`,
});
const executor = await createExecutor({ python: devProgram("test") });
afterAll(async () => {
  await executor.close();
  folder[Symbol.dispose]();
});

async function generate(name, cases, options = {}) {
  const proposed = cases.map(([inputs, returns], at) => ({
    id: `c${at}`,
    inputs,
    outcome: { returns },
  }));
  const model = scriptedModel(JSON.stringify({ cases: proposed }));
  const module = { Box: "models", add: "store", unready: "store" }[name.split(".")[0]] ?? "post";
  const file = folder.file(`src/depot/${module}.py`);
  const run = { executor, project: folder.path };
  const fn = await readFunction(file, name);
  const spec = await generateSpec(fn, { model, run, feedbackRounds: 0, ...options });
  return { ...spec, prompt: model.prompts[0] };
}

test.each([
  ["weight", { parcel: { boxes: [{ grams: 2 }] } }, 2, /class Parcel:.*class Box:\s+grams: int/s],
  ["pack", { grams: 2 }, { grams: 2, size: [2, 2] }, /class Box:.*by its fields/s],
  ["fee", { net: 1.5, speed: "fast" }, 3, /FAST = 'fast'.*Decimal as text/s],
  ["label", { code: "7", width: 2 }, "07", /^(?!.*ixture)/s],
  ["handle", { request: { n: 1 }, n: 1 }, 2, /^(?!.*ixture)/s],
  ["halves", { n: 4 }, [2, 1], /yields as a list/],
  ["Box.is_heavy", { self: { grams: 501 } }, true, /input `self`/],
  ["Shelf.tag", { n: 1 }, "S1", /^(?!.*input `self`)/s],
  ["held", { town: "Bergen" }, 1, /Fixture `db`.*Bergen/s, "db"],
  ["Shelf.free", { self: { room: 3 } }, 2, /Fixture `db`.*class Shelf/s, "db"],
  ["Van.greet", { town: "Oslo" }, "Ada in Oslo", /`van`, the object.*Ada/s, "van"],
])(
  "%s gets a spec that passes, with nothing defined",
  async (name, inputs, returns, shown, uses) => {
    const spec = await generate(name, [[inputs, returns]]);
    expect(spec).toMatchObject({ report: { passed: true }, discarded: [], warnings: [] });
    expect(spec.yaml).toMatch(new RegExp(`^depot\\.\\w+\\.${name}:\\n`));
    expect(/fixture: \[(.*)\]/.exec(spec.yaml)?.[1]).toBe(uses);
    expect(spec.prompt).toMatch(shown);
  },
);

test("the model sees a fixture's SQL file, and checks what the function writes", async () => {
  const assertion = "stocked.execute('SELECT town FROM parcels').fetchall() == [('Bergen',)]";
  const cases = [{ id: "gone", inputs: { town: "Narvik" }, outcome: { assertion } }];
  const model = scriptedModel(JSON.stringify({ cases }));
  const spec = await generate("drop", [], { model });
  expect(spec).toMatchObject({ report: { passed: true }, discarded: [], mutation: { score: 1 } });
  expect(model.prompts[0]).toMatch(/VALUES \('Narvik'\).*`assertion` about `stocked`/s);
});

test("a function that is written first can use the classes of its package", async () => {
  const cases = [1, 2].map((grams) => ({
    id: `c${grams}`,
    inputs: { box: { grams } },
    outcome: { returns: { grams: 2 * grams } },
  }));
  const code =
    "from .models import Box\ndef twice(box: Box) -> Box:\n    return Box(2 * box.grams)";
  const model = scriptedModel(JSON.stringify({ cases }), code);
  const result = await generateTdd("Twice as heavy", {
    model,
    validator: await createValidator({ packs: [security], profile: "project" }),
    signature: "twice(box: Box) -> Box",
    module: "depot.twice",
    run: { executor, project: folder.path },
  });
  expect(result).toMatchObject({ success: true, retryCount: 0 });
  expect(model.prompts[0]).toMatch(/class Box:\s+grams: int/);
  expect(model.prompts[1]).toMatch(/from depot.models import Box.*class Box:/s);
});

test("the caller's fixtures come first, with those that they use", async () => {
  const fixtures = {
    db: { setup: "depot.post.make_db" },
    rows: { setup: "depot.post.make_rows" },
    town: { cls: "str", args: ["Oslo"] },
    broken: { setup: "nowhere.at_all" },
  };
  const spec = await generate("held", [[{}, 2]], { fixtures });
  expect(spec.report.passed).toBe(true);
  expect(spec.yaml).toMatch(/make_rows.*fixture: \[db, town\]/s);
  expect(spec.yaml).not.toContain("broken");
});

test("a fixture that no parameter takes is suggested, and set up once it is named", async () => {
  const cases = [
    [{ n: 1 }, "N"],
    [{ n: 2 }, "NN"],
  ];
  expect((await generate("stamp", cases)).warnings.join()).toContain("--use-fixture");
  const spec = await generate("stamp", cases, { useFixtures: ["opened"] });
  expect(spec).toMatchObject({ report: { passed: true }, warnings: [] });
  expect(spec.prompt).toContain('setenv("DEPOT", "N")');
  await expect(generate("stamp", cases, { useFixtures: ["open"] })).rejects.toThrow(
    /no fixture "open".*choose from: .*opened/,
  );
});

test("what no case can write, and no fixture gives, gets a placeholder", async () => {
  expect((await generate("lost", [[{}, 0]])).placeholders).toEqual(["archive"]);
});

test("a case that could not be built is left out, and is no possible bug", async () => {
  const speeds = [
    [{ net: "1", speed: "slow" }, "1"],
    [{ net: "1", speed: "warp" }, "1"],
    [{ net: "one", speed: "slow" }, "1"],
    [{ net: "1" }, "1"],
  ];
  const spec = await generate("fee", speeds);
  expect(spec.possibleBugs).toEqual([]);
  expect(spec.discarded.map(({ id }) => id).sort()).toEqual(["c1", "c2", "c3"]);
  await expect(generate("close", [[{ thing: "door" }, null]])).rejects.toThrow(
    "Plain data will not do for thing",
  );
});

test("cases are recorded with the project's fixtures", async () => {
  const spec = await generate("held", [[{ town: "Oslo" }, 0]], { feedbackRounds: 1 });
  expect(spec).toMatchObject({ report: { passed: true }, mutation: { score: 1 } });
});

test("the model sees what fills a database, and what the function's names mean", async () => {
  const fixtures = { filled: { setup: "depot.store.filled" } };
  const { prompt, report } = await generate("add", [[{ town: "Oslo" }, true]], { fixtures });
  expect(report.passed).toBe(true);
  expect(prompt).toMatch(/'Alta'.*class Row:\s+town: str.*what it wrote.*import dumps\n/s);
  expect(prompt).not.toMatch(/hunter2|def connect|loads/);
});

test("a class that several fixtures name is shown once, and its descriptors are not run", async () => {
  const kinds = { setup: "depot.store.kinds" };
  const fixtures = { filled: { setup: "depot.store.filled" }, a: kinds, b: kinds };
  const options = { fixtures, useFixtures: ["a", "b"] };
  const { prompt } = await generate("add", [[{ town: "Oslo" }, true]], options);
  expect(prompt.match(/class Row/g)).toHaveLength(1);
});

test("one exception for all cases is told in a line, whatever each case expects", async () => {
  const outcomes = [{ returns: 1 }, { raises: "KeyError" }];
  const cases = outcomes.map((outcome, n) => ({ id: `c${n}`, inputs: { n }, outcome }));
  const spec = await generate("unready", [], { model: scriptedModel(JSON.stringify({ cases })) });
  const told = "raised RuntimeError: No context.";
  expect(spec.possibleBugs.map(({ actual }) => actual)).toEqual([told, told]);
  expect(spec.warnings.join()).toContain("--use-fixture");
});

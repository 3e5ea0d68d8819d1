import { expect, test } from "vitest";
import { casesOf, useSandbox } from "./harness.js";

const { runner } = useSandbox("orm");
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
  const source = `from sqlalchemy import Column, Integer, String, create_engine
from sqlalchemy.orm import Session, declarative_base
Base = declarative_base()
class User(Base):
    __tablename__ = "users"
    id = Column(Integer, primary_key=True)
    name, bio = Column(String), Column(String)
session = Session(create_engine("sqlite://"))
def f():
    Base.metadata.drop_all(session.bind)
    Base.metadata.create_all(session.bind)
    session.expunge_all()
    session.add(user := User(name="Ada"))
    session.commit()
    return user`;
  const expected = ["{id: 1, name: Ada}", "{id: 1, name: Bo}", "{name: Ada}"];
  const cases = await run(source, ...expected.map((one) => `inputs: [], expected: ${one}`));
  expect(cases.map(({ passed }) => passed)).toEqual([true, false, false]);
});

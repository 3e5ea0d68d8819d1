import { tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { defineFunction, fixtureDependencies, readFunction } from "./read-function.js";

const source = `class Cart:
    @cached
    async def total(self, a, /, b: int = 2, *, db: "Db", log=None) -> float:
        """Adds up.

        In euros."""
        return 1

    @staticmethod
    def empty(kind): ...
`;

test.each([
  ["plain", source],
  ["with CRLF and a byte-order mark", `\ufeff${source.replaceAll("\n", "\r\n")}`],
])("reads a method from a file: %s", async (_, text) => {
  using folder = tempFolder({ "my shop.py": text });
  const fn = await readFunction(folder.file("my shop.py"), "Cart.total");
  expect(fn).toMatchObject({
    description: "Adds up.\n\nIn euros.",
    signature: 'async def total(self, a, /, b: int = 2, *, db: "Db", log=None) -> float',
    returns: "float",
    fixtures: ["Cart", "db"],
    parameters: [
      { name: "a", kind: "positional-only" },
      { name: "b", kind: "positional", annotation: "int", default: "2" },
      { name: "db", kind: "keyword-only" },
      { name: "log", kind: "keyword-only", default: "None" },
    ],
  });
  expect(fn.code).toMatch(/^@cached\nasync def total.*\n {4}"""Adds up/);
  expect(await readFunction(fn.file, "Cart.empty")).toMatchObject({
    fixtures: [],
    parameters: [{ name: "kind" }],
  });
});

test("says what is wrong with a file or a name", async () => {
  using folder = tempFolder({ "a.py": source, "b.py": "x = 1\ndef f(:" });
  await expect(readFunction(folder.file("a.py"), "Cart.totl")).rejects.toThrow(
    "Did you mean Cart.total?",
  );
  await expect(readFunction(folder.file("b.py"), "f")).rejects.toThrow("bad syntax at line 2");
  await expect(readFunction(folder.file("c.py"), "f")).rejects.toThrow("there is no such file");
});

test("a keyword-only parameter with a default is a fixture only where one is defined", async () => {
  const fn = await defineFunction({ signature: "f(x, *, db, clock=None)" });
  expect(fixtureDependencies(fn, ["x"])).toEqual(["db"]);
  expect(fixtureDependencies(fn, ["clock"])).toEqual(["db", "clock"]);
});

test("fixtures that are named by hand must be keyword-only", async () => {
  const given = { name: "f", signature: "(x, *, clock=None):" };
  expect((await defineFunction({ ...given, fixtures: ["clock"] })).fixtures).toEqual(["clock"]);
  await expect(defineFunction({ ...given, fixtures: ["x"] })).rejects.toThrow("Add `*, x`");
});

test.each([
  ["f(*rest: int, db)", "takes *rest beside the fixture db"],
  ["f(*, db, **more)", "takes **more beside the fixture db"],
])("refuses %s", async (signature, message) => {
  const fn = await defineFunction({ signature });
  expect(() => fixtureDependencies(fn, [])).toThrow(message);
});

import { symlinkSync } from "node:fs";
import { tempFolder } from "@pyvet/testkit";
import { describe, expect, it } from "vitest";
import { detectCircularImports } from "./circular-imports.js";
import { checkTestCoverageGaps } from "./coverage-gaps.js";

async function cyclesIn(files: Record<string, string>, from = "."): Promise<string[]> {
  using folder = tempFolder(files);
  const { cycles } = await detectCircularImports(folder.file(from));
  return cycles.map(({ modules }) => modules.join(" "));
}

const shop = {
  "src/shop/__init__.py": "from . import cart",
  "src/shop/cart.py": "from .pay.card import charge",
  "src/shop/pay/__init__.py": "",
  "src/shop/pay/card.py": "from shop import cart",
};

it.each([".", "src", "src/shop"])("names modules alike from %s", async (from) => {
  expect(await cyclesIn(shop, from)).toEqual(["shop.cart shop.pay.card"]);
});

it.each([
  [{ "a.py": "import b", "b.py": "import c, a", "c.py": "from a import *" }, ["a b", "a b c"]],
  [{ "p/__init__.py": "from .a import A", "p/a.py": "from . import NAME" }, ["p p.a"]],
  [{ "p/a.py": "from ..p import b", "p/b.py": "import p.a" }, ["p.a p.b"]],
  [{ "my bin/a.py": "import b", "my bin/b.py": "\uFEFFimport a\r\n" }, ["my bin.a my bin.b"]],
  [{ "p/__init__.py": "", "p/json.py": "from . import a", "p/a.py": "import json" }, []],
  [{ "a.py": "import b", ".venv/b.py": "import a" }, []],
])("finds the cycles of %j", async (files, cycles) => {
  expect(await cyclesIn(files)).toEqual(cycles);
});

it.each([
  ["def f():\n  import a", false],
  ["import typing as t\nif t.TYPE_CHECKING:\n  import a", false],
  ["from typing import TYPE_CHECKING as TC\nif x: pass\nelif x and (TC):\n  import a", false],
  ["if not TYPE_CHECKING: pass\nelse:\n  import a", false],
  ["if TYPE_CHECKING: pass\nelse:\n  import a", true],
  ["if TYPE_CHECKING or x:\n  import a", true],
  ["class A:\n  try:\n    import a\n  except ImportError: pass", true],
])("knows whether %j imports at import time", async (code, isCycle) => {
  expect(await cyclesIn({ "a.py": "import b", "b.py": code })).toEqual(isCycle ? ["a b"] : []);
});

it("names a missing folder, and a file that cannot be read or parsed", async () => {
  using folder = tempFolder({ "a/x.py": "\ndef (", "b/y.py": Buffer.from([0x23, 0xe9]) });
  await expect(detectCircularImports(folder.file("c"))).rejects.toThrow("does not exist");
  await expect(detectCircularImports(folder.file("a/x.py"))).rejects.toThrow("is a file");
  await expect(detectCircularImports(folder.file("a"))).rejects.toThrow(/x\.py .* line 2/);
  await expect(detectCircularImports(folder.file("b"))).rejects.toThrow(/y\.py.*UTF-8/);
  const rest = await detectCircularImports(folder.path, { exclude: ["a/**", "b/**"] });
  expect(rest.totalModules).toBe(0);
});

describe("roots", () => {
  const files = { "in/a.py": "import b", "in-not/b.py": "import a" };

  it.each(["..", "../in-not", "../missing", "link", "link/missing"])("refuses %s", async (path) => {
    using folder = tempFolder(files);
    symlinkSync(folder.file("in-not"), folder.file("in/link"));
    const options = { roots: [folder.file("in")] };
    await expect(detectCircularImports(path, options)).rejects.toThrow("is outside");
    await expect(checkTestCoverageGaps(path, ".", options)).rejects.toThrow("is outside");
    await expect(checkTestCoverageGaps(".", path, options)).rejects.toThrow("is outside");
  });

  it("follows no link out, though a root may be one", async () => {
    using folder = tempFolder(files);
    symlinkSync(folder.file("in-not/b.py"), folder.file("in/b.py"));
    symlinkSync(folder.file("in"), folder.file("root"));
    expect((await detectCircularImports(folder.file("in"))).totalModules).toBe(2);
    const confined = await detectCircularImports(".", { roots: [folder.file("root")] });
    expect(confined.totalModules).toBe(1);
    await expect(detectCircularImports(folder.path, { roots: [] })).rejects.toThrow("is outside");
  });
});

import { tempFolder } from "@pyvet/testkit";
import { expect, it } from "vitest";
import { checkTestCoverageGaps } from "./coverage-gaps.js";

const source = {
  "src/shop/__init__.py": "from .cart import add as put\nfrom .pay import *",
  "src/shop/cart.py": `
def add(): ...
def _hidden(): ...
class Base:
    def size(self): ...
class Cart(Base):
    def __init__(self): ...
    def count(self): ...
`,
  "src/shop/pay.py": "def add(): ...\nclass Card:\n    def count(self): ...",
};
const all = ["cart.add", "cart.Base.size", "cart.Cart.count", "pay.add", "pay.Card.count"];

it.each([
  ["from shop.cart import add\n# add()\n'add()'", []],
  ["from shop.cart import add\ndef test(add): add()", []],
  ["from shop.cart import add as plus\nplus()", ["cart.add"]],
  ["import shop.cart\nshop.cart.add()", ["cart.add"]],
  ["from src.shop import pay\npay.add()", ["pay.add"]],
  ["from ..src.shop.pay import *\nadd()", ["pay.add"]],
  ["import shop\nshop.put(), shop.add()", ["cart.add", "pay.add"]],
  [
    "from shop import cart, Card\nc = cart.Cart()\nc.count(), c.size(), Card()",
    ["cart.Base.size", "cart.Cart.count"],
  ],
  [
    "from shop import Card\ndef card(): return Card()\ndef test(card): card.count()",
    ["pay.Card.count"],
  ],
  ["from shop import Card\nCard(), [].count(1)", []],
])("resolves what %j refers to", async (test, tested: string[]) => {
  using folder = tempFolder({ ...source, "tests/test_cart.py": test });
  for (const sourceDir of ["src", "src/shop", "."]) {
    expect(await checkTestCoverageGaps(folder.file(sourceDir), folder.file("tests"))).toEqual({
      untestedFunctions: all.filter((name) => !tested.includes(name)).map((name) => `shop.${name}`),
      coveragePercentage: 20 * tested.length,
      missingTestFiles: ["test_pay.py"],
    });
  }
});

it("tells tests from source in one folder", async () => {
  using folder = tempFolder({
    "sums.py": "def add(): ...\ndef sub(): ...",
    "main.py": "import sums\nsums.sub()",
    "sums_test.py": "import sums\ndef test_add(): sums.add()",
  });
  expect(await checkTestCoverageGaps(folder.path, folder.path)).toEqual({
    untestedFunctions: ["sums.sub"],
    coveragePercentage: 50,
    missingTestFiles: [],
  });
});

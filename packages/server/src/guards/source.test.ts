import { expect, test } from "vitest";
import { awaitTurn, inTurn } from "./source.js";

test("long checks alternate between owners, and let the event loop turn between them", async () => {
  const order = [];
  const check = async (owner, bytes) => {
    await awaitTurn(owner, bytes);
    order.push(owner);
    setImmediate(() => order.push("."));
  };
  await Promise.all([
    check("a", 1e5),
    check("a", 1e5),
    check("a", 1e5),
    check("b", 1e5),
    check("c", 9),
  ]);
  const owners = order.filter((one) => one !== ".");
  expect(owners.join("")).toBe("cabaa");
  expect(order.indexOf(".", order.indexOf("a"))).toBeLessThan(order.lastIndexOf("a"));
});

test("an owner's next check waits for its last, even one that fails, and no other owner's does", async () => {
  let fail = (_error) => {};
  const order = [];
  const first = inTurn("a", 1e5, () => new Promise((_, reject) => (fail = reject)));
  const second = inTurn("a", 1e5, () => order.push("a"));
  await inTurn("b", 1e5, () => order.push("b"));
  await inTurn("b", 1e5, () => order.push("b"));
  fail(new Error("no"));
  await expect(first).rejects.toThrow("no");
  await second;
  expect(order).toEqual(["b", "b", "a"]);
});

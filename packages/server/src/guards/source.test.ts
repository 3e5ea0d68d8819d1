import { expect, test } from "vitest";
import { awaitTurn } from "./source.js";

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

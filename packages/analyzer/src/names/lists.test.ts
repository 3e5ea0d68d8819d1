import fc from "fast-check";
import { expect, test } from "vitest";
import { inSourceOrder } from "./lists.js";

test("sorts as a stable sort does, however far the items are from their places", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(50), { maxLength: 300, size: "max" }), (ids) => {
      const items = ids.map((id, place) => ({ node: { id }, place }));
      expect(inSourceOrder([...items])).toEqual(items.toSorted((a, b) => a.node.id - b.node.id));
    }),
  );
});

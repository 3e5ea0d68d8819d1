import { expect, test } from "vitest";
import { normalizeTypeHints, validateTypeHints } from "./index.js";

test("source whose names cannot all be resolved is refused, and not half checked", () => {
  const tangle = Array.from({ length: 3000 }, (_, n) => `if os:\n    f = os.a${n}\nx: f = f()\n`);
  const code = `import os\nfrom typing import List\n${tangle.join("")}y: List[int] = []\n`;
  expect(() => normalizeTypeHints(code, "3.12")).toThrow("over a million things");
  expect(() => validateTypeHints(code)).toThrow("over a million things");
});

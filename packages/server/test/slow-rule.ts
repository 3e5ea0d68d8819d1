const search = (depth) =>
  depth === 0
    ? { kind: "lambda" }
    : { inside: { stopBy: "end", has: { stopBy: "end", ...search(depth - 1) } } };

/** A rule that spends the engine's whole allowance of steps on each of its many examples. */
export const slowRule = JSON.stringify({
  id: "slow",
  message: "No.",
  rule: { kind: "call", ...search(6) },
  tests: { valid: Array(300).fill("f(a, b, c, d, e, g, h, i, j, k, l, m)") },
});

const repeat = (count: number, part: (at: number) => string, between = ""): string =>
  Array.from({ length: count }, (_, at) => part(at)).join(between);

/** Source of a given size, in shapes that invite quadratic work. */
export const shapes: Record<string, (size: number) => string> = {
  "one function": (size) => `def f(v0):\n${repeat(size, (at) => `    v${at + 1} = v${at}.a()\n`)}`,
  branches: (size) => `def f(a, x):\n${repeat(size, () => "    if a:\n        x = x + 1\n")}`,
  "one try block": (size) =>
    `try:\n${repeat(size, (at) => `    v${at} = 1\n`)}finally:\n    pass\n`,
  "one list": (size) => `x = [${repeat(4 * size, (at) => `"a${at}"`, ", ")}]\n`,
  "one chain": (size) => `x = ${repeat(size, () => "'a' + unknown", " + ")}\n`,
  "one line": (size) => `${repeat(size, (at) => `a${at} = b == None`, "; ")}\n`,
  "imports to fix": (size) => repeat(size, (at) => `import m${(at * 7919) % size}\n`),
  "hints to fix": (size) =>
    `from typing import List\n${repeat(size, (at) => `def f${at}(a: List[int]): ...\n`)}`,
};

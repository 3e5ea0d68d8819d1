/** A part for each number below `count`. In a text, `§` stands for the number and `¶` for the next. */
function repeat(count: number, part: string | ((at: number) => string), between = ""): string {
  const write = (at: number): string =>
    typeof part === "string"
      ? part.replaceAll("§", `${at}`).replaceAll("¶", `${at + 1}`)
      : part(at);
  return Array.from({ length: count }, (_, at) => write(at)).join(between);
}

export type Shapes = Record<string, (size: number) => string>;

/** Source of a given size, in shapes that invite quadratic work of the `project` profile. */
export const shapes: Shapes = {
  "one function": (size) => `def f(v0):\n${repeat(size, "    v¶ = v§.a()\n")}`,
  branches: (size) => `def f(a, x):\n${repeat(size, "    if a:\n        x = x + 1\n")}`,
  loops: (size) => `def f(a, x):\n${repeat(size, "    for i in a:\n        x = x.b\n")}`,
  "closures in loops": (size) => `a = []\n${repeat(size, "for i in a:\n    a += [lambda: i]\n")}`,
  "one try block": (size) => `try:\n${repeat(size, "    v§ = 1\n")}finally:\n    pass\n`,
  "one list": (size) => `x = [${repeat(4 * size, '"a§"', ", ")}]\n`,
  "one chain": (size) => `x = ${repeat(size, "'a' + unknown", " + ")}\n`,
  "one chain of SQL": (size) => `x = ${repeat(size, "'select a from b' + input()", " + ")}\n`,
  "one line": (size) => `${repeat(size, "a§ = b == None", "; ")}\n`,
  "imports on one line": (size) => `${repeat(size, "import m§", "; ")}\n`,
  "imports to fix": (size) => repeat(size, (at) => `import m${(at * 7919) % size}\n`),
  "commented imports to fix": (size) =>
    repeat(size, (at) => `import m${(at * 7919) % size}  # for ${at}\n`),
  "one import, half unused": (size) =>
    `from m import (${repeat(size, "a§, b§", ",\n")})\n${repeat(size, "a§()\n")}`,
  "hints to fix": (size) =>
    `from typing import List\n${repeat(size, "def f§(a: List[int]): ...\n")}`,
};

/** The same for the `analysis` profile, where `df` is a table with the column `price`. */
export const analysisShapes: Shapes = {
  "eval, handed on": (size) => repeat(size, "print(eval)\n"),
  "eval, in one chain": (size) => `print(${repeat(size, "eval", " or ")})\n`,
  "missing members in one chain": (size) =>
    `import numpy\nx = ${repeat(size, "numpy.no", " + ")}\n`,
  "unknown names in one condition": (size) => `x = ${repeat(size, "u§", " and ")}\n`,
  "one chain of calls": (size) => `x = df${repeat(size, ".head()")}\n`,
  "new columns": (size) => repeat(size, "df = df.assign(c§=df['price'])\n"),
};

/**
 * Each of many places asks for all that one name may hold, and that grows with the source. The
 * answers together are quadratic in size, so these take quadratic time.
 */
export const quadraticShapes: Shapes = {
  "a command that grows, run after each step": (size) =>
    `import os\ndef f(s):\n${repeat(size, "    s = s + 'a'\n    os.system(s)\n")}`,
  "an import rebound in branches, called after each": (size) =>
    `import os\n${repeat(size, "if os:\n    f = os.a§\nf()\n")}`,
  "unknown names under as many star imports": (size) => repeat(size, "from m§ import *\nu§()\n"),
};

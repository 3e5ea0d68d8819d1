import fc from "fast-check";

/** Simple statements, which may share a line. `show` records what the program does. */
// biome-ignore format: a table
const simple = [
  "import os", "import sys, re", "import os.path", "import json as j; show(j.dumps(1))",
  "from math import pi, e, tau; show(e)", "from math import (·tau·,·pi·,·); show(pi)",
  "from cmath import pi, sqrt", "from math import sqrt", "import math as sqrt", "show(str(sqrt))",
  "from os import path as p, sep; show(sep)", "import string; show(f'{string.digits}')",
  "from typing import List, Dict", "show(str(List[int]))",
  "n: Optional[·int·] = None; show(n)", "n: 'List[int]' = [1]; show(n)", "n: Union[int, str] = 1",
  "show(isinstance([], List))", "Pair = Tuple[int, Optional[str]]; show(len(Pair.__args__))",
  "show(__doc__)",
];

// biome-ignore format: a table
const compound = [
  "import sys\nimport os  # c\nfrom re import sub, I\nimport abc\nshow(sub('a', os.sep, 'A', flags=I))",
  "try:\n→1 / 0\nexcept ZeroDivisionError as error:\n→show('caught')",
  "try:\n→1 / 0\nexcept (·KeyError·,·ArithmeticError·) as error: show('caught')",
  "try:\n→1 / 0\nexcept (ArithmeticError)as error:  # c\n→show('caught')",
  "try:\n→import no_such_module\nexcept ImportError:\n→show('none')",
  "class B:\n→import os\n→def __init__(·self·, a: int = 1·):\n→→self.a = a\nshow(B().a, B.os.sep)",
  "def g(a: Optional[List[int]] = None) -> Dict[str, 'Set[int]']:\n→return {'a': a}\nshow(g())",
  "def g(list: int, a: List[int]) -> int:\n→b: List[int] = a\n→return list\nshow(g(1, []))",
  "import dataclasses\n@dataclasses.dataclass\nclass D:\n→a: Optional[int] = None\n→b: Tuple[()] = ()\nshow(D().a)",
  "from typing import Iterable, Sequence\ndef g(a: Iterable[int]): return isinstance(a, Sequence)\nshow(g([]))",
  "# c\nimport re\n# c\n\nimport enum",
];

// Only unsafe fixes change these, and none is the case that makes its fix unsafe.
// biome-ignore format: a table
const wary = [
  "show(0 ==·None, None!=0, (1)==(None), 1 == None == 2)",
  "show((None·==·None), not 0 != None, [0==None])",
  "show(1 is 1, (2·is·not 1), 'a'is'a')",
  "try:\n→1 / 0\nexcept: show('bare')", "try:\n→1 / 0\nexcept :  # c\n→show('bare')",
  "def g(a=[], b={1: 2}, *, c: set = set()):\n→'Doc.'\n→return a, b, c\nshow(g(), g([1]), g.__doc__)",
  "def g(a=[1]):\n→'Doc' 'string'\n→return a\nshow(g(), g.__doc__)",
  "def g(a=[1]):\n→'x'.join([])\n→return a\nshow(g())",
  "def g(a=[1]):\n→'x', show(a)\n→return a\nshow(g())",
  "def g(a=[1]):\n→'Doc.'; return a\nshow(g())", "def g(a=[1]): return a\nshow(g())",
  "def g(a=(·[1]·), b: list = [2]):\n→# c\n→@(lambda f: f)\n→def h(): return a + b\n→return h()\nshow(g())",
  "def g():\n→unused = show('kept')\n→a = b = show('both')\n→c: int = (·show(1)·)\n→d = \\\n→→show(2)\ng()",
  "def g():\n→if (a := show('walrus')): pass\n→b = show(1); c = show(2)\ng()",
  "items = []\nfor i in range(2):\n→items = items + [·i·]\nshow(items)",
  "items = []\nfor i in range(2): items = (·items + [i]·)\nshow(items)",
  "def g(a: int = None, b: 'str' = None, c: List[int] = None): return a, b, c\nshow(g())",
  "def g(a: [int], b: (int, str), c: int or None, d: {str: int}) -> None: show(a)\ng(1, 2, 3, 4)",
  "def g(a):\n→show(a)\ng(1)", "def g(): yield 1\nshow([*g()])",
];

// An unsafe fix would change what these do.
const fragile = [
  "import abc; show(eval('abc').__name__)",
  "from math import sqrt\nfrom cmath import sqrt\nimport abc\nshow(sqrt(4))",
  "from math import *\nfrom cmath import *\nimport abc\nshow(sqrt(4))",
  "'a string'\nshow(__doc__)",
  "def g():\n→import os\n→'no docstring'\nshow(g.__doc__)",
  "def g():\n→from typing import List\n\n→import os\n→'no' 'docstring'\n→a: List = []\nshow(g.__doc__)",
  "def g(a=[]):\n→a.append(1)\n→return a\nshow(g(), g())",
  "a = b = []\nfor i in range(2):\n→a = a + [i]\nshow(b)",
  "try:\n→raise SystemExit\nexcept:\n→show('stayed')",
];

const indent = (text) => text.replace(/^/gm, "→");
const places = [
  (body) => body,
  (body) => `def f():\n${indent(body)}\nf()\nshow(f.__doc__)`,
  (body) => `if show:\n${indent(body)}\nelse:\n→pass`,
  (body) => `class A:\n→def m(self):\n${indent(indent(body))}\nA().m()`,
  (body) => `for _ in range(2):\n${indent(body)}`,
];
const heads = [
  "",
  "'''Doc.'''\n",
  "#!/usr/bin/env python\n",
  "from __future__ import annotations\n",
];
const typing = "from typing import Dict, List, Optional, Set, Tuple, Union\n";

function programsOf(blocks) {
  const line = fc
    .tuple(
      fc.constantFrom("", "", "if show: "),
      fc.array(fc.constantFrom(...simple), { minLength: 1, maxLength: 2 }),
      fc.constantFrom("", "", ";", "  # c", "\n"),
    )
    .map(([start, statements, end]) => start + statements.join("; ") + end);
  const body = fc.array(fc.oneof(line, fc.constantFrom(...blocks)), { minLength: 1, maxLength: 3 });
  const part = fc.tuple(fc.constantFrom(...places), body).map(([put, all]) => put(all.join("\n")));
  return fc
    .record({
      head: fc.constantFrom(...heads),
      parts: fc.array(part, { minLength: 1, maxLength: 2 }),
      gaps: fc.array(fc.constantFrom(" ", " ", " ", "\n  ", "  # c\n  "), { minLength: 1 }),
      unit: fc.constantFrom("    ", "  ", "\t"),
      lineEnd: fc.constantFrom("\n", "\n", "\r\n", "\r"),
      mark: fc.constantFrom("", "", "\uFEFF"),
      last: fc.constantFrom("\n", ""),
    })
    .map(({ head, parts, gaps, unit, lineEnd, mark, last }) =>
      (mark + head + typing + parts.join("\n") + last)
        .replace(/·/g, (_, at) => gaps[at % gaps.length])
        .replaceAll("→", unit)
        .replaceAll("\n", lineEnd),
    );
}

/** Programs with much to fix, in many layouts, for the safe fixes and for all of them. */
export const untidyPrograms = {
  safe: programsOf([...compound, ...fragile, ...wary]),
  unsafe: programsOf([...compound, ...wary, ...wary]),
};

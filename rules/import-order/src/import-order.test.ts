import { createValidator } from "@pyvet/core";
import { describePack } from "@pyvet/core/test";
import fc from "fast-check";
import { expect, test } from "vitest";
import pack, { classifyModule } from "./index.js";

await describePack(pack);

const validator = await createValidator({ packs: [pack] });
const sort = (code, options) => validator.fix(code, options).code;

test.each([
  ["from os import path\nimport sys\n", "import sys\nfrom os import path\n"],
  [
    "lazy from re import sub\nlazy import sys, ast\nfrom re import match\nlazy from re import I\nimport os\n",
    "import os\nfrom re import match\nlazy import ast\nlazy import sys\nlazy from re import I, sub\n",
  ],
  ["lazy from re import (\n    sub,\n    I,\n)\n", "lazy from re import (\n    I,\n    sub,\n)\n"],
  ["import sys, os\n", "import os\nimport sys\n"],
  ["import os\n\nimport sys\nimport os\n", "import os\nimport sys\n"],
  ["from re import sub, Match, I, DOTALL\n", "from re import DOTALL, I, Match, sub\n"],
  ["from re import sub\nfrom re import a10, a2\n", "from re import a2, a10, sub\n"],
  ["from re import sub, match as m\n", "from re import match as m\nfrom re import sub\n"],
  [
    "from . import a\nfrom .. import b\nimport myapp\nimport numpy\nimport os\n",
    "import os\n\nimport myapp\nimport numpy\n\nfrom .. import b\nfrom . import a\n",
  ],
  ["import sys\n# Why os.\nimport os  # beside\n", "# Why os.\nimport os  # beside\nimport sys\n"],
  ["# Why sys.\nimport sys\nimport os\n", "import os\n\n# Why sys.\nimport sys\n"],
  ...[
    "#!/bin/python\n",
    "# Copyright Acme.\n# Do not copy.\n",
    "#!/bin/python\n\n# This is subject to the\n# License, of which you can\n# obtain a copy.\n",
  ].map((top) => [`${top}import sys\nimport os\n`, `${top}import os\nimport sys\n`]),
  [
    "# A title\n# and more.\nimport sys\nimport os",
    "# A title\n# and more.\nimport os\nimport sys",
  ],
  ['"""\n# Text."""\nimport sys\nimport os\n', '"""\n# Text."""\nimport os\nimport sys\n'],
  [
    "from re import (  # head\n    sub,  # beside\n    # above\n    match,\n)\n",
    "from re import (  # head\n    # above\n    match,\n    sub,  # beside\n)\n",
  ],
  [
    "def f():\n\timport sys\n\timport os\n\t# End.\n",
    "def f():\n\timport os\n\timport sys\n\t# End.\n",
  ],
  ["\uFEFFimport sys\r\nimport os\r\n", "\uFEFFimport os\r\nimport sys\r\n"],
  [
    "import sys\nfrom re import (match,\n                sub)\nimport os\n",
    "import os\nimport sys\nfrom re import (match,\n                sub)\n",
  ],
])("sorts %j", (code, sorted) => {
  expect(sort(code, { unsafe: true })).toBe(sorted);
  expect(validator.check(sorted).diagnostics).toEqual([]);
});

test.each([
  "import sys\nsys.path.append('x')\nimport os\n",
  "import sys\nif sys:\n    import re\nimport os\n",
  "import sys; x = 1\nimport os\n",
  "import sys  # isort: skip\nimport os\n",
  "import sys  # noqa: F401, isort: skip\nimport os\n",
  "import sys\n# isort: split\nimport os\n",
  "# isort: off\nimport sys\nimport os\n# isort: on\nimport abc\n",
  "# isort: skip_file\nimport sys\nimport os\n",
  "import sys\n# %%\nimport os\n",
])("moves nothing in %j", (code) => {
  expect(validator.check(code).diagnostics).toEqual([]);
});

test.each(["from re import error\nfrom os import error\n", "from re import *\nfrom os import *\n"])(
  "a fix that changes what a name means is unsafe: %j",
  (code) => {
    expect(sort(code)).toBe(code);
    expect(sort(code, { unsafe: true })).toMatch(/^from os/);
  },
);

test.each([
  ["import sys\nimport requests\nimport numpy\nimport os\nsys, requests, numpy, os", "safe"],
  ["import shop\nimport os\nshop, os", "safe"],
  ["from shop.cart import total, Cart\ntotal, Cart", "safe"],
  ["import shop\nimport requests\nshop, requests", "unsafe"],
  ["from .b import B\nfrom .a import A\nA, B", "unsafe"],
  ["from . import b, a\na, b", "unsafe"],
  ["import truststore_patch\nimport ssl\nssl", "unsafe"],
  ["import gevent.monkey\nimport socket\ngevent, socket", "unsafe"],
])("the order of loading makes the fix of %j %s", (code, fixSafety) => {
  const { diagnostics } = validator.check(code, { context: { firstParty: ["shop"] } });
  expect(diagnostics).toMatchObject([{ fixSafety }]);
});

test("the project's folders, then the options, decide what is first party", async () => {
  const code = "import acme\nimport shop\n";
  const context = { firstParty: ["acme"] };
  expect(sort(code)).toBe(code);
  expect(sort(code, { context, unsafe: true })).toBe("import shop\n\nimport acme\n");
  const rules = { "import-order/unsorted-imports": { options: { firstParty: ["shop"] } } };
  const configured = await createValidator({ packs: [pack], rules });
  expect(configured.fix(code, { context }).code).toBe(code);
});

test.each([
  ["os.path", "standard"],
  ["matplotlib.pyplot", "third-party"],
  ["myapp", "third-party"],
  ["..models", "relative"],
  ["__future__", "future"],
])("%s is %s", (module, section) => {
  expect(classifyModule(module)).toBe(section);
});

test("sorting settles in one pass, and keeps every comment and imported name", () => {
  const line = fc.constantFrom(
    ..."import sys|import os, numpy  # c|import os.path as p|from re import b, a  # c|from re import a  # c".split(
      "|",
    ),
    ..."from . import z as y, x|from re import *|from re import (  # c\n  d,  # c\n  # c\n  a,\n  # c\n)  # c".split(
      "|",
    ),
    ..."|# c|# Copyright c|x = 1|from re import \\\n  e".split("|"),
  );
  const names = (code) =>
    new Set(validator.analyze(code).imports.map((item) => `${item.qualifiedName} ${item.alias}`));
  const comments = (code) => code.match(/c\d+/g)?.sort();
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      let count = 0;
      const code = lines.join("\n").replace(/ c\b/g, () => ` c${100 + count++}`);
      const result = validator.fix(code, { unsafe: true });
      expect(result).toMatchObject({ diagnostics: [], skipped: [] });
      expect(names(result.code)).toEqual(names(code));
      expect(comments(result.code)).toEqual(comments(code));
    }),
  );
});

test("combineAs keeps renamed names in their module's statement", async () => {
  const rules = { "import-order/unsorted-imports": { options: { combineAs: true } } };
  const combining = await createValidator({ packs: [pack], rules });
  const sorted = "from re import match as m, sub, sub as s\n";
  expect(combining.check(sorted).diagnostics).toEqual([]);
  expect(combining.fix("from re import sub as s\nfrom re import sub, match as m\n").code).toBe(
    sorted,
  );
  expect(combining.check("from re import sub, match as m\n").diagnostics).toMatchObject([
    { message: "The names imported from `re` are out of order." },
  ]);
});

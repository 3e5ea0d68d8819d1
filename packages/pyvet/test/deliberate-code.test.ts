import { readFileSync } from "node:fs";
import { runPyvet, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";

const notebook = (...cells) =>
  JSON.stringify({
    nbformat: 4,
    cells: cells.map((source) => ({ cell_type: "code", source, metadata: {}, outputs: [] })),
  });
const match = "match 1:\n    case 1: pass\n";
const table = "import pandas as pd\ndf = pd.DataFrame({'a': [1]})";

/** Files of one project. Each deliberate one stands beside a fault of the same kind. */
const cases = [
  ["shop/__init__.py", "from .parts import Part\ndel parts", ""],
  ["shop/parts.py", "class Part: ...\ndel parts", "error undefined-name"],
  ["shop/boot.py", "import builtins\nbuiltins.HOME = 1", ""],
  ["shop/start.py", "import builtins as given\ngiven.SHELL = 1", ""],
  ["shop/ask.py", "print(SHELL)", ""],
  ["shop/i18n.py", "import gettext\ngettext.install('shop')", ""],
  ["{{ name }}/setup.py", "", ""],
  ["{{ name }}/docs/conf.py", "from {{ name }} import version", "info invalid"],
  ["cells.py", "# %%\nimport piplite\nawait piplite.install('shop')", "info invalid"],
  ["no_cells.py", "import piplite\nawait piplite.install('shop')", "error invalid"],
  ["shop/hello.py", "print(_('Hello'))", ""],
  ["shop/home.py", "print(HOME, AWAY)", "error undefined-name"],
  ["shop/row.py", "from db import Mapped\nclass Row:\n    user: Mapped['User']", ""],
  ["shop/hint.py", "def f(a: 'User'): ...", "warning undefined-name"],
  ["shop/hint_now.py", "def f(a: User): ...", "error undefined-name"],
  ["shop/off.py", "FAST = False\ndef f():\n    if FAST: turbo()", "warning undefined-name"],
  ["shop/off_else.py", "FAST = False\nif FAST: pass\nelse: slow()", "error undefined-name"],
  ["shop/off_given.py", "def f(fast=False):\n    if fast: boost()", "error undefined-name"],
  [
    "shop/off_first.py",
    "FAST = False\ndef on():\n    global FAST\n    FAST = True\ndef f():\n    if FAST: rush()",
    "error undefined-name",
  ],
  ["shop/export.py", "__all__ = ['gone']  # pylint: disable=undefined-all-variable", ""],
  ["shop/thrown.py", "def f(a):\n    dummy = a[0]", "info unused-variable"],
  ["shop/not_thrown.py", "def f(a):\n    dummyish = a[0]", "warning unused-variable"],
  [
    "shop/read_back.py",
    "def f(a):\n    from cart import Item\n    return eval(repr(a))  # nosec",
    "info unused-import",
  ],
  ["shop/waived.py", "print(host)  # type: ignore[name-defined]", "info undefined-name"],
  ["shop/waived_hint.py", "def f(a: 'User'): ...  # pyright: ignore", ""],
  ["shop/older.py", "import sys\ntext = str if sys.version_info[0] == 3 else basestring", ""],
  ["used_names.py", "'Names in use.'\non_start\n_.on_stop", "info undefined-name"],
  ["shop/stray.py", "on_start", "error undefined-name"],
  ["docs/conf.py", "from links import linkcode_resolve", "info unused-import"],
  ["shop/old.py", "if str is bytes:\n    print(unicode)", ""],
  ["jupyter_server_config.py", "c.port = 1", ""],
  ["shop/row_pb2.py", "import builder\nbuilder.build(globals())\n_ROW.start = 1", ""],
  ["shop/made.py", "for n in 'ab':\n    locals()[n] = 1\nprint(a)", ""],
  ["shop/put.py", "def f(n):\n    globals().setdefault(n, 1)\nprint(a)", ""],
  ["shop/put_early.py", "globals()['a'] = 1\nprint(a)\na = 2", ""],
  ["shop/put_not.py", "# No globals().update() here.\nprint(a)", "error undefined-name"],
  ["shop/version.py", "exec(input().read())\nprint(VERSION)", ""],
  ["shop/timed.py", "def f(timer):\n    timer(globals(), totl)", "error undefined-name"],
  ["shop/run.py", "exec('a = 1')\nprint(a)", ""],
  ["shop/run_apart.py", "exec('a = 1', {})\nprint(a)", "error undefined-name"],
  ["shop/defs.py", "def make(text):\n    exec(text, globals())  # nosec\nstep()", ""],
  ["shop/read.py", "print(globals()['a'], b)", "error undefined-name"],
  [
    "shop/group.py",
    "def f(sys):\n    if sys.version_info < (3, 11): return\n    return ExceptionGroup",
    "info undefined-name",
  ],
  ["shop/group_now.py", "def f():\n    return ExceptionGroup", "error undefined-name"],
  ["tests/tools.py", "def make():\n    return totl", "error undefined-name"],
  ["tests/test_made.py", "from tools import make\nmake()", ""],
  [
    "tests/test_hint.py",
    "def test_a(a: 5):\n    def f(b: 5): ...",
    "warning not-a-type, info not-a-type",
  ],
  [
    "tests/test_count.py",
    "def test_a(a=[]):\n    def f(b=[]): b.append(a)",
    "warning mutable-default, info mutable-default",
  ],
  ["shop/alias.py", "from decimal import Decimal\nPrices = list['Decimal']", "info unused-import"],
  ["shop/twin.py", "if input():\n    import spark\nelse:\n    spark = None", "info unused-import"],
  ["shop/count.py", "from .db import Row, count\ncount(Row.data['a'] == None)", ""],
  ["docs/piece.py", "print(model)", "info undefined-name"],
  ["docs/conf.py", "print(tags, model)", "error undefined-name"],
  ["tests/requests/one.py", "request = uri('/')", "info undefined-name"],
  ["tests/test_view.py", "def test_a():\n    boom", "info undefined-name"],
  ["tests/test_slip.py", "def test_a():\n    assert totl", "error undefined-name"],
  ...["a", "b", "c"].map((name) => [
    `plugins/${name}.py`,
    "log.debug(os.sep)",
    "info undefined-name, error undefined-name",
  ]),
  ...["a", "b"].map((name) => [`shop/forgot_${name}.py`, "Cart()", "error undefined-name"]),
  ["engines/__builtins__.pyi", "traits: dict", ""],
  ["engines/web/one.py", "print(traits, trates)", "error undefined-name"],
  ["shop/no_engine.py", "print(traits)", "error undefined-name"],
  [
    "shop/lexer.py",
    "from sly import Lexer\nclass A(Lexer):\n    tokens = {NAME}\nclass B(dict):\n    tokens = {NAME}",
    "info undefined-name, error undefined-name",
  ],
  ["shop/meta.py", "class Meta(type):\n    def __prepare__(*args): ...", ""],
  [
    "shop/words.py",
    "from .meta import Meta\nclass A(metaclass=Meta):\n    words = WORD",
    "info undefined-name",
  ],
  ["shop/keys.py", "def load(key):\n    names = globals()\n    names[key] = 1\nprint(KEY_A)", ""],
  [
    "shop/axes.py",
    "from jaxtyping import Float\ndef f(a: Float[list, 'batch'], b: list['batch']): ...",
    "warning undefined-name",
  ],
  ["shop/private.py", "class __Row: ...\nclass Table:\n    row: '__Row'", ""],
  [
    "tests/test_fails.py",
    "def test_a(raises):\n    def f(): return absent\n    raises(NameError, f)",
    "info undefined-name",
  ],
  ["pylab.ipynb", notebook("%pylab inline", "plot([1])"), ""],
  ["capture.ipynb", notebook("%%capture out\nprint(1)", "out, other"), "error undefined-name"],

  ["shop/new.py", match, "error invalid"],
  ["shop/new_py310.py", `import os\n${match}`, "warning unused-import, info invalid"],
  ["shop/bad_py310.py", "def f(:", "error invalid"],
  ["shop/templates/app.py", "import {{ name }}", "info invalid"],
  ["tests/conftest.py", "collect_ignore = ['test_gated.py']", ""],
  ["tests/test_gated.py", match, "info invalid"],
  ["tests/test_new.py", match, "error invalid"],
  ["tests/matching.py", match, "info invalid"],
  [
    "tests/test_later.py",
    "import sys\nif sys.version_info > (3, 10):\n    import matching\n    print(matching)",
    "",
  ],
  ["tests/broken.py", "def f(:", "info invalid"],
  ["tests/helpers.py", "def f(:", "error invalid"],
  ["tests/test_helped.py", "import helpers\nhelpers.f()", ""],

  ["shop/why.py", "import plug  # registers the codecs\nx = 1", "info unused-import"],
  ["shop/todo.py", "import plug  # TODO: needed?\nx = 1", "warning unused-import"],
  ["shop/backend.py", "if input():\n    import PyQt6\nx = 1", "info unused-import"],
  ["shop/main.py", "if __name__ == '__main__':\n    import PyQt6\nx = 1", "warning unused-import"],
  ["shop/maybe.py", "if input():\n    import numpy as np\nx = 1", "warning unused-import"],
  ["shop/plot.py", "from mpl_toolkits.mplot3d import Axes3D\nx = 1", "info unused-import"],
  ["shop/clock.py", "import os\nimport time", "warning unused-import, info unused-import"],
  ["tests/test_clock.py", "from shop import clock\npatch = clock, 'shop.clock.time.sleep'", ""],
  [
    "tests/test_docs.py",
    "import doctest\nimport os\ndoctest.testfile('a', globs=globals())",
    "info unused-import",
  ],
  ["demo/main.py", "import views", "info unused-import"],
  ["demo/views.py", "import yaml", "warning unused-import"],
  ["shop/facade.py", "from .parts import *", "info star-import"],
  ["shop/user.py", "from .parts import *\nPart()", "warning star-import"],

  ["shop/kept.py", "def f(loop):\n    task = loop.create_task(f)", "info unused-variable"],
  [
    "shop/formula.py",
    "def f(p):\n    x = 1\n    y = 2\n    p.dmatrix('x')",
    "info unused-variable, warning unused-variable",
  ],
  [
    "shop/trial.py",
    "from .lab import ex\n@ex.config\ndef f():\n    rate = 1\n@ex.main\ndef g():\n    rate = 1",
    "info unused-variable, warning unused-variable",
  ],
  ...[
    ["KeyboardInterrupt", "info"],
    ["OSError", "warning"],
  ].map(([taken, severity]) => [
    `shop/after_${taken}.py`,
    `try:\n    input()\nexcept ${taken}:\n    raise\nexcept:\n    print(KeyboardInterrupt)`,
    `${severity} bare-except`,
  ]),
  ["shop/curried.py", "import tools\nmap = tools.curry(tools.map)", "info shadowed-builtin"],
  ["shop/query.py", "from sqlalchemy import Row, select\nselect(1).where(Row.a == None)", ""],
  [
    "shop/branch.py",
    "from sqlalchemy import Row\nif Row.a == None: ...",
    "warning none-comparison",
  ],
  ["tests/test_none.py", "def test_eq(a):\n    assert a == None", "info none-comparison"],
  ["tests/test_url.py", "def test_url(a):\n    assert a == None", "warning none-comparison"],
  ["tests/test_nan.py", "import math\nassert 1 != math.nan", "info nan-comparison"],
  ["shop/nan.py", "import math\nassert 1 != math.nan", "warning nan-comparison"],
  ["shown.ipynb", notebook(table, "df.sort_values('a')", "df"), ""],
  ["lost.ipynb", notebook(table, "df.sort_values('a')\ndf"), "warning discarded-result"],
];
const files = {
  "pyproject.toml": '[project]\nrequires-python = ">=3.9"',
  ...Object.fromEntries(cases),
};

async function check(cwd, ...flags) {
  const { stdout } = await runPyvet(["check", "--format", "json", ...flags], { cwd });
  const { diagnostics } = JSON.parse(stdout);
  return (name) =>
    diagnostics
      .filter(({ file, rule }) => file === name && !/missing-init|unsorted|security/.test(rule))
      .map(({ severity, rule }) => `${severity} ${rule.split("/")[1]}`)
      .join(", ");
}

test("what a project does on purpose is at most a note, and the faults beside it stay", async () => {
  using folder = tempFolder(files);
  const foundIn = await check(folder.path);
  expect(Object.fromEntries(cases.map(([name]) => [name, foundIn(name)]))).toEqual(
    Object.fromEntries(cases.map(([name, , expected]) => [name, expected])),
  );
});

test("no file's place excuses bad syntax in code that is about to run", async () => {
  using folder = tempFolder(files);
  const names = ["tests/broken.py", "shop/templates/app.py"];
  const foundIn = await check(folder.path, "--profile", "analysis", ...names);
  expect(names.map(foundIn)).toEqual(names.map(() => "error invalid"));
});

test("a file for a newer Python is fixed like any other", async () => {
  using folder = tempFolder(files);
  await check(folder.path, "--fix", "shop/new_py310.py");
  expect(readFileSync(folder.file("shop/new_py310.py"), "utf8")).toBe(match);
});

test("ruff's place for a module that only a build makes is not held against it", async () => {
  const importing = (name) => `from shop.${name} import a\nfrom yaml import b\n\na(b)\n`;
  using folder = tempFolder({
    "ruff.toml": 'lint.select = ["I"]',
    "shop/__init__.py": "",
    "shop/cart.py": "",
    "built.py": importing("_version"),
    "plain.py": importing("cart"),
  });
  const { stdout } = await runPyvet(["check", "--format", "json"], { cwd: folder.path });
  expect(JSON.parse(stdout).diagnostics).toMatchObject([
    { file: "built.py", severity: "info" },
    { file: "plain.py", severity: "warning" },
  ]);
});

test.each([
  [9, "warning star-import"],
  [10, "info star-import"],
])("with star imports in %i files, each is a finding of %s", async (count, expected) => {
  const names = Array.from({ length: count }, (_, index) => `part${index}.py`);
  using folder = tempFolder(
    Object.fromEntries(names.map((name) => [name, "from math import *\nsqrt(2)"])),
  );
  expect((await check(folder.path))("part0.py")).toBe(expected);
});

test.each([
  ["ruff format --check", "isort.combine-as-imports = true", "info"],
  ["ruff format --check", "select = ['ALL']", "info"],
  ["ruff format --check && ruff check --select I", "isort.combine-as-imports = true", "warning"],
])("where `%s` runs with %s, disorder has the severity %s", async (command, setting, severity) => {
  using folder = tempFolder({
    "ruff.toml": `lint.${setting}`,
    Makefile: `lint:\n\t${command}\n`,
    "a.py": "import sys\nimport os\n\nprint(os, sys)\n",
  });
  const { stdout } = await runPyvet(["check", "--format", "json"], { cwd: folder.path });
  expect(JSON.parse(stdout).diagnostics).toMatchObject([{ severity }]);
});

test.each([
  ["[tool.mypy]", "info"],
  ["[tool.ty.src]", "info"],
  ["[tool.typos]", "warning"],
])(
  "with %s, a default of None that its hint leaves out has the severity %s",
  async (table, severity) => {
    using folder = tempFolder({ "pyproject.toml": table, "a.py": "def f(a: int = None): ..." });
    expect((await check(folder.path))("a.py")).toBe(`${severity} implicit-optional`);
  },
);

import { describe, expect, test } from "vitest";
import { givenProject } from "../project/given-project.js";
import { formatSarif, formatText } from "../reporters.js";
import { checkSource } from "../repository/check-source.js";
import { createValidator } from "../validator/create-validator.js";

const load = (body) =>
  createValidator({ packs: [{ name: "t", rules: [`id: a\nmessage: From $SOURCE.\n${body}`] }] });

const validator = await load(`
taint:
  sources: [{ pattern: source() }, { resolves: [web.args] }]
  sanitizers: [{ pattern: "int($X)" }, { resolves: [shlex.quote] }]
  guards: [{ pattern: $CHECKED in $_ }, { pattern: $CHECKED not in $_ }, { pattern: ok($CHECKED) }, { pattern: $CHECKED != $_ }]
  sinks: [{ pattern: "sink($SINK)" }, { pattern: "sink($SINK, $$$)" }, { resolves: [os.system] }]
`);

const check = (files, file = "main.py", by = validator) =>
  by.check(files[file], { file, project: givenProject(files) }).diagnostics;

/** Each line that calls `sink` ends in `# yes` if a source reaches it. */
function expectMarked(files, by = validator) {
  for (const [file, code] of Object.entries(files)) {
    const marked = code
      .split("\n")
      .flatMap((line, index) => (line.endsWith("# yes") ? index + 1 : []));
    const found = check(files, file, by).map(
      ({ line, data, rule }) => data?.failure ?? (rule === "t/a" ? line : rule),
    );
    expect(found, file).toEqual(marked);
  }
}

test("a handler's exception can be a source", async () => {
  const caught = await load(
    "taint: { sources: [{ kind: except_clause }], sinks: [{ resolves: print }] }",
  );
  const code = "try: f()\nexcept OSError as e:\n    print('a')\n    print(str(e))  # yes";
  expectMarked({ "main.py": code }, caught);
});

test("a call that two sinks match is reported once", async () => {
  const both = await load(
    'taint: { sources: [{ pattern: source() }], sinks: [{ resolves: log.* }, { pattern: "log.$M($$$)" }] }',
  );
  expectMarked({ "main.py": "import log\nlog.info(source())  # yes" }, both);
});

test("a trace longer than maxSteps is left to the next flow", async () => {
  const flow = 'sources: [{ pattern: source() }], sinks: [{ pattern: "sink($SINK)" }]';
  const graded = await load(
    `taint: [{ ${flow}, maxSteps: 3, severity: error }, { ${flow}, severity: info }]`,
  );
  const found = check({ "main.py": "a = source()\nsink(a)\nb = a\nsink(b)" }, "main.py", graded);
  expect(found.map(({ severity, trace }) => [severity, trace.length])).toEqual([
    ["error", 3],
    ["info", 4],
  ]);
});

test("a name beside argument is that of the function called", async () => {
  const by = await load(`
taint:
  sources: [{ pattern: source() }]
  sinks:
    - resolves: [web.go, web.Client().go]
      argument: { position: 0, keyword: to, pattern: $SINK }`);
  const code = `from web import go, Client
go(source())  # yes
go(source(), 1)  # yes
go(code=1, to=source())  # yes
go("/", source())
other(source())
Client().go(source())  # yes`;
  expectMarked({ "main.py": code }, by);
});

test.each([
  ["web.args(\n    'a',\n    b=[\n        1,\n    ],\n)", "web.args('a', b=[1])"],
  ["web.args('a rather long name', default='and a long default')", "web.args(…)"],
  ["web.args('( a, )', (1,))", "web.args('( a, )', (1,))"],
])("the source %j is quoted as %s", (source, quoted) => {
  const [{ message }] = check({ "main.py": `import web\nsink(${source})` });
  expect(message).toBe(`From ${quoted} (line 2).`);
});

describe("an exception", () => {
  const errors = `
class Failed(Exception):
    def __init__(self, text, code):
        self.text = text
        self.code = code
def fail(text):
    raise Failed(text, 1)
def deep(text):
    return fail(text) if text else deep(text)
def read():
    raise KeyError(source())
def quiet():
    try:
        read()
    except KeyError:
        pass
def loud():
    try:
        read()
    except KeyError:
        raise
def wrap():
    try:
        read()
    except KeyError as error:
        raise OSError(f"Bad {error}")`;

  test.each([
    ["raise ValueError(source())", "ValueError", "sink(e)  # yes"],
    ["raise ValueError(source())", "(KeyError, ValueError)", "sink(str(e))  # yes"],
    ["raise ValueError(source())", "KeyError", "sink(e)"],
    ["raise ValueError('x') from source()", "Exception", "sink(e)"],
    ["def later(): raise ValueError(source())", "Exception", "sink(e)"],
    ["library(source())", "Exception", "sink(e)"],
    ["deep(source())", "Failed", "sink(e.text)  # yes\n    sink(e.code)\n    sink(e)  # yes"],
    ["deep('x')", "Failed", "sink(e.text)\ndeep(source())"],
    ["read()", "Exception", "sink(e)  # yes"],
    ["read()", "Failed", "sink(e)"],
    ["quiet()", "Exception", "sink(e)"],
    ["loud()", "KeyError", "sink(e)  # yes"],
    ["wrap()", "OSError", "sink(e)  # yes"],
    ["wrap()", "KeyError", "sink(e)"],
    ["read()", "KeyError:\n    pass\nexcept Exception", "sink(e)"],
  ])("from %j, caught as %j", (body, caught, handler) => {
    const main = `from errors import *\ntry:\n    ${body}\nexcept ${caught} as e:\n    ${handler}`;
    expectMarked({ "errors.py": errors, "main.py": main });
  });
});

describe("doubtful", async () => {
  const graded = await load(`
taint:
  - sources: [{ pattern: source() }]
    sinks: &sinks [{ pattern: "sink($SINK)" }]
    maxSteps: 5
    severity: error
    doubtful: info
  - { sources: [{ pattern: other() }], sinks: *sinks, severity: warning }`);

  test.each([
    ["sink(source().read().strip())", "error"],
    ["import base64, json\nsink(json.loads(base64.b64decode(source()))['a'])", "error"],
    ["import shlex\nsink(shlex.split(source()))", "error"],
    ["sink(base.joinpath(source()))", "error"],
    ["def same(a): return a\nsink(same(source()))", "error"],
    ["sink(library(source()) + source())", "error"],
    ["a = make()\na.b = source()\nsink(a.b)", "error"],
    ["a = []\na.append(source())\nsink(a.pop())", "error"],
    ["a = source()\nif not known(a):\n    a = 'x'\nsink(a)", "info"],
    ["a = source()\nif b:\n    if a not in c:\n        a = 'x'\nsink(a)", "info"],
    ["a = source()\nif not a or len(a) > 9:\n    a = 'x'\nsink(a)", "error"],
    ["a = source()\nif not known(a):\n    a = 'x' + a\nsink(a)", "error"],
    ["a = 'x'\nif not known(a):\n    a = source()\nsink(a)", "error"],
    ...[
      ["if not known(a): return\nsink(a)", "info"],
      ["if error := fault_in(name=a): return error\nsink(a)", "info"],
      ["if choices and a not in choices: raise ValueError\nsink(a)", "info"],
      ["if b:\n    if not await known(a): return\nsink(a)", "info"],
      ["if known(a): sink(a)", "info"],
      ["server.validate_request(b, a)\nsink(a)", "info"],
      ["if not known(a): log(a)\nsink(a)", "error"],
      ["log(a)\nsink(a)", "error"],
      ["if not sink(a): return", "error"],
      ["sink(a)\nif not known(a): return", "error"],
      ["if not known(b): return\nsink(a)", "error"],
      ["if not known(a): return\nsink(a + source())", "error"],
      ["if not known(a): return\na = source()\nsink(a)", "error"],
      ["if not known(a): return\nsink(a['b'])", "error"],
      ["if not isinstance(a, str) or not allowed_file(a): return\nsink(a)", "error"],
      ["if b:\n    if not known(a): return\nelse:\n    sink(a)", "error"],
      ["if b:\n    validate(a)\n    return\nsink(a)", "error"],
    ].map(([body, severity]) => [
      `async def view(b):\n    a = source()\n    ${body.replaceAll("\n", "\n    ")}`,
      severity,
    ]),
    ...[
      ["CharField(max_length=9)", "error"],
      ["CharField(validators=[plain])", "info"],
      ["CharField()\n    def clean_a(self): pass", "info"],
      ["RegexField('a+')", "info"],
      ["IntegerField()", undefined],
      ["ChoiceField(KINDS)", undefined],
    ].flatMap(([field, severity]) =>
      [
        "form = B(source())\nsink(form.cleaned_data['a'])",
        "form = B(row, data=source())\ndata = form.validated_data\nsink(data.get('a'))",
        "data = B().load(source())\nsink(data['a'])",
      ].map((use) => [
        `class A(Base):\n    a = fields.${field}\nclass B(A): pass\n${use}`,
        severity,
      ]),
    ),
    ["class A(Base): pass\nsink(A(data=source()).validated_data['a'])", "info"],
    ...[
      ["if not known(self.a): raise ValueError", "info"],
      ["self.a = clean(self.a)", "info"],
      ["self.b = self.a", "error"],
    ].map(([body, severity]) => [
      `@dataclass\nclass A:\n    b: str = field(init=False)\n    a: str\n    def __post_init__(self):\n        ${body}\n    def run(self):\n        sink(self.a)\nA(source())`,
      severity,
    ]),
    ["a = make()\na.update(source())\nsink(a.b)", "info"],
    ["a = make()\na.b.update(source())\nsink(a.b['c'].d)", "error"],
    ["a = []\na.append(source())\nsink(a[0].b)", "error"],
    ["import jwt\nsink(jwt.decode(source(), key))", "info"],
    ["import codecs\nsink(codecs.decode(source(), 'hex').decode())", "error"],
    ["a = make()\na.b.c.d = source()\nsink(a.b.c.d.e)", "error"],
    ["a = make()\na.b.c.d['e'] = source()\nsink(a.b.c.d['f'])", "info"],
    ...[
      ["a", "if not known(v): raise ValueError", "info"],
      ["a", "assert v in KNOWN", "info"],
      ["b", "if not known(v): raise ValueError", "error"],
      ["a", "if not v.strip(): raise ValueError", "error"],
      ["a", "return v.lower()", "error"],
    ].map(([field, body, severity]) => [
      `class A(Base):\n    @field_validator('${field}')\n    def check(cls, v):\n        ${body}\nclass B(A): pass\nmodel: B = source()\nsink(model.a)`,
      severity,
    ]),
    ["sink(library(source()))", "info"],
    ["sink(finder.find(source()))", "info"],
    ["a = make()\na.b = source()\nsink(a.name())", "info"],
    ["class A(Base): pass\nsink(A(source()).name)", "info"],
    ["a = source()\nb = a\nc = b\nd = c\nsink(d)", "info"],
    ["sink(library(source()) + other())", "warning"],
    ["sink(path.replace('a', source()))", "error"],
    ["sink(path.replace(source(), 'a').strip(source()))", undefined],
  ])("%j gives %s", (code, severity) => {
    const found = check({ "main.py": code }, "main.py", graded);
    expect(found.map((finding) => finding.severity)).toEqual(severity ? [severity] : []);
  });
});

describe("within a file", () => {
  test.each([
    "a = source()\nb = a\nsink(b)  # yes\nb = 'x'\nsink(b)\nsink('x', a)",
    "a = 'x'\nsink(a)\na += source()\na += 'y'\nsink(a)  # yes",
    "a = source()\nsink(f'{a}')  # yes\nsink('%s' % a)  # yes\nsink('{}'.format(a))  # yes\nsink(a == 1)",
    "sink(' '.join([source()]))  # yes\nsink(str(source()).strip())  # yes\nsink(int(source()))",
    "import shlex, os\nsink(shlex.quote(source()))\nos.system(source())  # yes\nos.system('a')",
    "from web import args as given\nsink(given.get('a'))  # yes\nsink(TABLE[given['a']])\nsink(TABLE.get(given['a']))",
    "a, b = source(), 'x'\nsink(a)  # yes\nsink(b)\nc, *d = source()\nsink(d)  # yes",
    "d = {'a': source(), 'b': 'x'}\nsink(d['a'])  # yes\nsink(d['b'])\nsink(d.get('b'))\nsink(d[k])  # yes",
    "d = {}\nsink(d['a'])\nd['a'] = source()\nsink(d['a'])  # yes\nsink(d['b'])\nd['a'] = 'x'\nsink(d['a'])",
    "d = {}\nd.update(a=source())\nsink(d['a'])  # yes\nsink(d['b'])\ne = {}\ne[source()] = 1\nsink(','.join(e))  # yes",
    "d = {}\nd[source()] = 1\nfor key in d:\n    sink(key)  # yes",
    "d = {'a': source()}\nsink(','.join(d.keys()))\nsink(','.join(d))\nsink(sorted(d))\nsink(','.join(d.values()))  # yes\nsink(d)  # yes",
    "d = {'a': source()}\nd['b'] = source()\nfor k in d:\n    sink(k)\n    sink(d[k])  # yes\nfor k, v in d.items():\n    sink(k)\n    sink(v)  # yes",
    "d = {source(): 1}\nsink(d.keys())  # yes\nsink(list(d))  # yes\nfor k, v in d.items():\n    sink(k)  # yes\nsink(source().keys())  # yes",
    "sink(list({k: source() for k in r}))\nsink(list({k: 1 for k in source()}))  # yes\nsink(list({**source()}))  # yes",
    "l = ['x']\nl[0] = source()\nfor a in l:\n    sink(a)  # yes\nsink(','.join(l))  # yes\nsink(','.join(*source()))  # yes",
    "d = {}\nd.setdefault('a', []).append(source())\nsink(d['a'])  # yes",
    "l = []\nsink(l)\nl.append(source())\nsink(l[0])  # yes\nl = []\nsink(l)",
    "l = []\nm = l\nm.append(source())\nsink(l)  # yes",
    "def add(l, a):\n    l.append(a)\nl = []\nadd(l, source())\nsink(l)  # yes\nm = []\nadd(m, 'x')\nsink(m)",
    "o = Thing()\no.a = source()\no.b = 'x'\nsink(o.a)  # yes\nsink(o.b)",
    "if c:\n    a = source()\nelse:\n    a = 'x'\n    sink(a)\nsink(a)  # yes",
    "a = b = 'x'\nwhile c:\n    sink(a)  # yes\n    a = b\n    b = source()",
    "l = []\nfor i in r:\n    sink(l)  # yes\n    l.append(source())",
    "for a, b in [(source(), 'x')]:\n    sink(a)  # yes\n    sink(b)",
    "sink([a.lower() for a in source()])  # yes\nsink(['?' for a in source()])",
    "try:\n    a = source()\n    a = int(a)\nexcept E:\n    sink(a)  # yes",
    "with source() as a:\n    sink(a)  # yes\nif (b := source()):\n    sink(b)  # yes",
    "match source():\n    case {'a': a}:\n        sink(a)  # yes",
    "def f():\n    return\n    sink(source())\nif False:\n    sink(source())",
    "def same(a):\n    return a\nsink(same(source()))  # yes\nsink(same('x'))",
    "def pick(a, b):\n    return b\nsink(pick(source(), 'x'))\nsink(pick(b=source(), a='x'))  # yes",
    "def clean(a):\n    return int(a)\nsink(clean(source()))",
    "def two():\n    return 'x', source()\na, b = two()\nsink(a)\nsink(b)  # yes",
    "def run(a, *rest, b='x', **more):\n    sink(a)\n    sink(rest)  # yes\n    sink(b)\n    sink(more['c'])  # yes\nrun('x', source(), c=source())",
    "def each():\n    yield source()\nfor a in each():\n    sink(a)  # yes",
    "async def read():\n    return source()\nasync def f():\n    sink(await read())  # yes",
    "def f(a, n):\n    return f(a, n - 1) if n else a\nsink(f(source(), 3))  # yes\nsink(f('x', 3))",
    "wrap = lambda a: f'({a})'\nsink(wrap(source()))  # yes\nsink(wrap('x'))",
    "def outer():\n    a = source()\n    def inner():\n        sink(a)  # yes",
    "def put():\n    global a\n    a = source()\ndef use():\n    sink(a)  # yes",
    "class A:\n    b = 'x'\n    def put(self):\n        self.a = source()\n    def use(self):\n        sink(self.a)  # yes\n        sink(self.b)",
    "class A:\n    def __init__(self, a):\n        self.a = a\nsink(A(source()).a)  # yes\nsink(A('x').a)",
    "class A:\n    def run(self, a):\n        sink(a)  # yes\nclass B(A):\n    def go(self):\n        self.run(source())",
    "class A:\n    def run(self, a):\n        sink(a)\nother.run(source())\nA().run('x')",
    "class A:\n    @property\n    def a(self):\n        return source()\n    @staticmethod\n    def s(a):\n        return a\nsink(A().a)  # yes\nsink(A.s(source()))  # yes",
    "@dataclass\nclass A:\n    a: str\n    b: str = ''\n    def run(self):\n        sink(self.a)\n        sink(self.b)  # yes\nA('x', source()).run()",
    "@dataclass\nclass A:\n    n: ClassVar[int]\n    a: str\n@dataclass(frozen=True)\nclass B(A):\n    b: str\n    def run(self):\n        sink(self.a)  # yes\n        sink(self.b)\nB(source(), 'x')",
    "class A(NamedTuple):\n    a: str\n    b: str\n    @classmethod\n    def read(cls):\n        return cls(**{'a': source(), 'b': 'x'})\n    def run(self):\n        sink(self.a)  # yes\n        sink(self.b)",
    "class Row(orm.Model):\n    a: str\n    def run(self):\n        sink(self.a)\nRow(a=source())",
    "@dataclass\nclass A:\n    a: str\n    b: str\no = A(a=source(), b='x')\nsink(o.a)  # yes\nsink(o.b)\no = A('x', source())\nsink(o.a)\nsink(o.b)  # yes",
    "a = source()\nif a in OK:\n    sink(a)\nelse:\n    sink(a)  # yes\nsink(a)  # yes",
    "def f():\n    a = source()\n    if a not in OK:\n        return\n    sink(a)\n    a = source()\n    sink(a)  # yes",
    "a = source()\nif not a or not ok(a):\n    a = 'x'\nsink(a)",
    "a = source()\nif ok(a) or debug:\n    sink(a)  # yes\nsink(a if ok(a) else 'x')\nassert ok(a)\nsink(a)",
    "def f():\n    a, b = source(), source()\n    if a != b:\n        return\n    sink(a)  # yes\n    if a != 'x':\n        return\n    sink(a)",
    "d = source()\nif ok(d.get('a')):\n    sink(d['a'])\n    sink(d['b'])  # yes\nif ok(d['a']):\n    sink(d.get('a'))\n    sink(d.get('a', d))  # yes",
    "a = source()\nif ok(a) is None:\n    sink(a)  # yes\nif ok(a) is not None:\n    sink(a)",
  ])("%j", (code) => expectMarked({ "main.py": code }));
});

describe("a check in a helper", () => {
  const checks = `
def require(a, other=None):
    if a not in OK:
        raise ValueError
async def require_later(a):
    assert ok(a)
def mostly(a):
    if debug:
        return
    assert ok(a)
def sometimes(a):
    if strict:
        assert ok(a)
def known(a):
    return bool(a and ok(a))
def listed(a):
    if a in OK:
        return True
    return False
def unknown(a):
    return a not in OK
def lax(a):
    return ok(a) or debug`;

  test.each([
    "sink(a)  # yes\nrequire(a)\nsink(a)",
    "require('x', other=a)\nmostly(a)\nsometimes(a)\nknown(a)\nlisted(a)\nsink(a)  # yes",
    "require(a)\na = source()\nsink(a)  # yes",
    "async def f():\n    require_later(a)\n    sink(a)  # yes\n    await require_later(a)\n    sink(a)",
    "if known(a):\n    sink(a)\nelif listed(a=a):\n    sink(a)\nelse:\n    sink(a)  # yes",
    "if unknown(a):\n    sink(a)  # yes\nif lax(a):\n    sink(a)  # yes",
  ])("%j", (code) =>
    expectMarked({ "checks.py": checks, "main.py": `from checks import *\na = source()\n${code}` }),
  );
});

describe("a function that is handed over", () => {
  test.each([
    "Thread(target=run, args=('x', source()), name=source())",
    "Thread(target=run, kwargs={'a': 'x', 'b': source()})",
    "asyncio.to_thread(run, 'x', source())",
    "loop.run_in_executor(None, run, 'x', source())",
    "tasks.add_task(run, 'x', b=source())",
    "run.delay('x', source())",
    "run.apply_async(args=['x', source()])",
    "sync_to_async(run)('x', source())",
    "map(lambda b: run('x', b), source())",
    "def skip(f, a): ...\nskip(run, source())\nrun('x', source())",
  ])("%j", (code) =>
    expectMarked({
      "jobs.py": "def run(a, b):\n    sink(a)\n    sink(b)  # yes",
      "main.py": `from jobs import run\n${code}`,
    }),
  );
});

describe("a function that is held", () => {
  const jobs = "def run(a, b):\n    sink(a)\n    sink(b)  # yes\ndef idle(a, b):\n    sink(b)";
  const many = Array.from({ length: 30 }, (_, key) => `${key}: lambda a, b: 0, `).join("");

  test.each([
    "T = {'r': run}\nT[kind]('x', source())",
    "T = {\n    'r': jobs.run\n}\nT.get(kind)('x', b=source())",
    "T = {'r': run, 'i': idle}\nT['r']('x', source())\nT['i']('x', 'y')",
    "T = {Kind.R: run, Kind.I: idle}\nT[Kind.R]('x', source())",
    "T = {idle: run}\nT[kind]('x', source())\nfor f in T:\n    f('x', 'y')",
    `T = {${many}'r': run}\nf = T.get(kind)\nif f:\n    f(**{'a': 'x', 'b': source()})`,
    "T = {}\nT.get(kind, run)('x', source())",
    "T = [idle, run]\nT[1]('x', source())",
    "for f in (run,):\n    f('x', source())",
    "for name, f, g in [('r', run, idle)]:\n    f('x', source())",
    "T = {'r': {'do': run, 'undo': idle}}\nT[kind]['do']('x', source())",
    "T = {'r': lambda b: run('x', b)}\nT[kind](source())",
    "T = {'r': run}\nU = {'i': idle}\nT[kind]('x', source())\nU[source()]('x', 'y')",
    "class A:\n    def __init__(self):\n        self.t = {'r': self.go}\n    def go(self, b):\n        run('x', b)\n    def on(self):\n        self.t[kind](source())",
    "class A:\n    def __init__(self, b):\n        run('x', b)\n{'a': A}[kind](source())",
    "T = {'r': run, 's': T['s']}\nwhile T:\n    T[kind]('x', source())\n    T = T[kind]",
    "partial(run, 'x')(source())",
    "f = partial(run, 'x')\nf(source())",
    "f = partial(run, b=source())\nf('x')",
    "T = {'r': partial(run, 'x')}\nT[kind](source())",
  ])("%j", (code) =>
    expectMarked({
      "jobs.py": jobs,
      "main.py": `import jobs\nfrom functools import partial\nfrom jobs import idle, run\n${code}`,
    }),
  );

  test.each([
    "from table import T\nT[kind]('x', source())",
    "import table\ntable.T.get(kind)('x', source())",
    "from table import later\nlater(source())",
    "from table import pick\npick(kind)('x', source())",
  ])("in one file is called in another by %j", (main) =>
    expectMarked({
      "jobs.py": jobs,
      "table.py":
        "import functools, jobs\nT = {'r': jobs.run}\nlater = functools.partial(jobs.run, 'x')\ndef pick(kind):\n    return T[kind]",
      "main.py": main,
    }),
  );

  test("gives its result", () =>
    expectMarked({
      "made.py":
        "from functools import partial\ndef second(a, b):\n    return b\ndef read():\n    return source()\n" +
        "kept = partial(second, b=source())\ndropped = partial(second, source())\nT = {'r': read, 's': str}",
      "main.py":
        "from made import *\nsink(kept('x'))  # yes\nsink(kept(source(), b='x'))\nsink(dropped('x'))\nsink(dropped(source()))  # yes\n" +
        "sink(T[kind]())  # yes\nsink(T['s']('x'))\nsink(T['s'](source()))  # yes",
    }));

  test("does not hide an annotation", () =>
    expectMarked({
      "main.py":
        "class A:\n    def go(self, a):\n        sink(a)  # yes\none: A = many[0]\none.go(source())",
    }));
});

describe("an object's __call__", () => {
  test.each([
    "from handler import Handler\nHandler(source())('x', source())",
    "import handler\nh = handler.Handler()\nh('x', b=source())",
    "from shared import shared\nshared('x', source())",
    "from shared import make\nmake()('x', source())",
    "from shared import Child\nChild()('x', source())",
    "from shared import T\nT[kind]('x', source())",
    "from base import Base\ndef view(h: Base):\n    h('x', source())\nBase()(source(), 'x')",
    "from handler import Handler\nclass A:\n    def __init__(self, h: Handler):\n        self.h = h\n    def go(self, other):\n        self.h('x', source())\n        other(source())",
  ])("is reached by %j", (main) =>
    expectMarked({
      "base.py": "class Base:\n    def __call__(self, a, b): ...",
      "handler.py":
        "from base import Base\nclass Handler(Base):\n    def __call__(self, a, b):\n        sink(a)\n        sink(b)  # yes",
      "shared.py":
        "from handler import Handler\nshared = Handler()\nT = {'h': Handler()}\ndef make():\n    return Handler()\nclass Child(Handler): ...",
      "main.py": main,
    }),
  );
});

describe("a library's name that the project re-exports", () => {
  const compat = {
    "app/__init__.py": "from .compat import args",
    "app/compat.py":
      "import os, web\nfrom os import system\nfrom shlex import quote as safe\nfrom web import args\ngiven = web.args\n" +
      "def checked():\n    a = args\n    assert ok(a)\n    return a",
    "app/own.py": "from os import system\nfrom web import args\nargs = {}\ndef system(a): ...",
  };

  test.each([
    "from .compat import args, given\nsink(args['a'])  # yes\nsink(given['a'])  # yes",
    "from app import args, compat\nsink(args)  # yes\nsink(compat.web.args)  # yes",
    "from .compat import *\nsink(args)  # yes\nsink(safe(args))\nsink(checked())",
    "from .compat import os, system\nos.system(source())  # yes\nsystem(source())  # yes\nos.stat(source())",
    "from .own import args, system\nsink(args)\nsystem(source())",
  ])("is seen in %j", (views) => expectMarked({ ...compat, "app/views.py": views }));

  test("is not seen by other rules", async () => {
    const rules = ["id: a\nmessage: No.\nrule: { kind: identifier, resolves: os.system }"];
    const by = await createValidator({ packs: [{ name: "t", rules }] });
    const files = { ...compat, "app/views.py": "from .compat import system\nsystem('a')" };
    expect(check(files, "app/views.py", by)).toEqual([]);
  });
});

describe("what the project's own package hands on", () => {
  const app = {
    "app/__init__.py": "from .clients import client",
    "app/clients.py":
      "class Client:\n    def send(self): ...\nclient = Client()\ndef connect() -> Client: ...",
  };
  const linesOf = async (name, code) => {
    const rules = [`id: a\nmessage: No.\nrule: { kind: attribute, resolves: "${name}" }`];
    const by = await createValidator({ packs: [{ name: "t", rules }] });
    return check({ ...app, "main.py": code }, "main.py", by).map(({ line }) => line);
  };

  test("is seen by every rule under the name of its own module", async () => {
    const code = "from app import client, other\nclient.send()\nother.client.send()";
    expect(await linesOf("app.clients.client.*", code)).toEqual([2]);
  });

  test("is seen as an object of its class", async () => {
    const code =
      "from app.clients import client, connect, Client\nclient.send()\nconnect().send()\nClient.send";
    expect(await linesOf("app.clients.Client().*", code)).toEqual([2, 3]);
  });
});

test("defined tells the project's functions from a library's", async () => {
  const rules = [
    "id: a\nmessage: No.\nrule: { kind: call, has: { field: function, defined: true } }",
  ];
  const by = await createValidator({ packs: [{ name: "t", rules }] });
  const main = "import os\nfrom own import A\na = A()  # yes\na.run()  # yes\na.other()\nos.run()";
  expectMarked({ "own.py": "class A:\n    def run(self): ...", "main.py": main }, by);
});

describe("a method", () => {
  test.each(["Repo", "'Repo | None'", "'Optional[deps.Repo]'", "Dep", "Maybe", "New", "Repo[int]"])(
    "and its override are reached through the annotation %s",
    (type) =>
      expectMarked({
        "repo.py": "class Repo:\n    def find(self, a):\n        sink(a)  # yes",
        "sql.py":
          "from repo import Repo\nclass Sql(Repo):\n    def find(self, a):\n        sink(a)  # yes",
        "deps.py":
          "from repo import Repo\nDep = Annotated[Repo, Depends()]\nMaybe = Repo | None\ntype New = Repo",
        "main.py": `import deps\nfrom deps import Dep, Maybe, New, Repo\ndef view(r: ${type}):\n    r.find(source())`,
      }),
  );

  test("that overrides is reached through self, but not through an object of another class", () =>
    expectMarked({
      "base.py":
        "class Base:\n    def go(self):\n        self.step(source())\n    def step(self, a): ...\n    def end(self, a): ...\nBase().end(source())",
      "main.py":
        "from base import Base\nclass A(Base):\n    def step(self, a):\n        sink(a)  # yes\n    def end(self, a):\n        sink(a)\n" +
        "class B(Base):\n    def end(self, a):\n        super().end(source())\n    def stop(self):\n        self.end(source())",
    }));
});

test("what many getters read from one object is followed once, within the limit of work", () => {
  const repeat = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("");
  expectMarked({
    "store.py":
      "class Store:\n    def put(self, a):\n        self.held = a\n" +
      repeat(200, (at) => `    def get${at}(self):\n        return self.held\n`) +
      "store = Store()\n" +
      repeat(100, (at) => `store.put(${"'a' + ".repeat(10)}'${at}')\n`) +
      "class Late:\n    def get(self):\n        a = source()\n        return a\n",
    "main.py": `from store import Late, store\nsink([${repeat(200, (at) => `store.get${at}(), `)}Late().get()])  # yes`,
  });
});

test("an object holds only what it was made with, through its base classes too", () =>
  expectMarked({
    "main.py":
      "class A:\n    def __init__(self, a):\n        self.a = a\n" +
      "class B(A):\n    def __init__(self, a):\n        super().__init__(a)\n" +
      "class C(B):\n    def __init__(self, a):\n        super().__init__(a)\n" +
      "sink(C(source()).a)  # yes\nsink(C('x').a)",
  }));

describe("an object that another file makes", () => {
  const shared = {
    "app/__init__.py": "from .shared import db as database",
    "app/shared.py":
      "import orm\nfrom contextlib import contextmanager\ndb = orm.Database()\nother = orm.Cache()\ndef connect():\n    return db.session\n" +
      "@contextmanager\ndef opened():\n    yield connect()\nclass Store:\n    def __init__(self):\n        self.db = orm.Database()",
  };
  const uses = `
import app.shared
from app import database
from .shared import Store, connect, db, opened, other
db.session.run(source())  # yes
database.session.run(source())  # yes
app.shared.db.session.run(source())  # yes
connect().run(source())  # yes
Store().db.session.run(source())  # yes
with opened() as session:
    session.run(source())  # yes
other.session.run(source())
db.run(source())`;

  test.each([
    "rule: { pattern: $F($$$) }\nconstraints: { F: { resolves: orm.Database().session.run } }",
    "rule: { pattern: $S.session.run($$$) }\nconstraints: { S: { resolves: orm.Database() } }",
    "taint: { sources: [{ pattern: source() }], sinks: [{ resolves: orm.Database().session.* }] }",
  ])("is seen by %j", async (body) => {
    const rules = [`id: a\nmessage: No.\n${body}`];
    const views = body.includes("$S") ? uses.replace(/^((?:connect| ).*) {2}# yes/gm, "$1") : uses;
    const by = await createValidator({ packs: [{ name: "t", rules }] });
    expectMarked({ ...shared, "app/views.py": views }, by);
  });
});

describe("across files", () => {
  const helper = "def run(a):\n    sink(a)  # yes\ndef other(a):\n    sink(a)";

  test.each([
    ["from app.db import run\nrun(source())"],
    ["from app.db import run as go\ngo(a=source())"],
    ["import app.db\napp.db.run(source())\napp.db.other('x')"],
    ["from . import db\ndb.run(source())"],
    ["from .db import *\nrun(source())"],
    ["from app import run\nrun(source())"],
  ])("a sink in a helper is reached by %j", (views) =>
    expectMarked({
      "src/app/__init__.py": "from .db import run",
      "src/app/db.py": helper,
      "src/app/views.py": views,
    }),
  );

  test("a helper returns a source, passes one on, or cleans it", () =>
    expectMarked({
      "reading.py":
        "import web\nNAME = web.args['a']\ndef read():\n    return web.args['a']\ndef wrap(a):\n    return f'({a})'\ndef clean(a):\n    return int(a)",
      "main.py":
        "import reading\nfrom reading import *\nsink(reading.read())  # yes\nsink(wrap(read()))  # yes\nsink(clean(read()))\nsink(wrap('x'))\nsink(reading.NAME)  # yes",
    }));

  test("a method is reached through a shared object, and through an annotation", () =>
    expectMarked({
      "repo.py":
        "class Repo:\n    def find(self, a):\n        sink(a)  # yes\n    def drop(self, a):\n        sink(a)  # yes\n    def add(self, a):\n        sink(a)",
      "shared.py": "from repo import Repo\nrepo = Repo()",
      "service.py":
        "from repo import Repo\nclass Service:\n    def __init__(self, repo: Repo | None):\n        self.repo = repo\n    def go(self):\n        self.repo.drop(source())",
      "main.py": "from shared import repo\nrepo.find(source())\nlisted.add(source())",
    }));

  test("import cycles and broken files end quietly", () => {
    const files = {
      "a.py": "from b import f, g",
      "b.py": "from a import f\nfrom c import g",
      "c.py": "def g(:",
      "main.py": "from a import f, g\nsink(f(source()))\nsink(g('x'))",
    };
    expect(check(files).map(({ line }) => line)).toEqual([2]);
  });

  const files = {
    "db.py": "def run(a):\n    sink('x' + a)",
    "views.py": "import db, web\nname = web.args['n']\ndb.run(name)",
  };
  const report = { valid: true, files: 1, diagnostics: check(files, "db.py") };

  test("the text shows the trace", () => {
    expect(
      formatText(report)
        .split("\n")
        .slice(0, 6)
        .map((line) => line.trim()),
    ).toEqual([
      "db.py:2:5: info [t/a] From web.args['n'] (views.py:2).",
      "trace: views.py:2:8: The value comes from web.args['n'].",
      "views.py:2:1: It is assigned to name.",
      "views.py:3:8: It is passed to run.",
      "db.py:1:9: It arrives as the parameter a.",
      "db.py:2:10: It is used here.",
    ]);
  });

  test("SARIF has it as a code flow", () => {
    const [{ threadFlows }] = JSON.parse(formatSarif(report)).runs[0].results[0].codeFlows;
    const places = threadFlows[0].locations.map(
      ({ location: { physicalLocation: at } }) =>
        `${at.artifactLocation.uri}:${at.region.startLine}`,
    );
    expect(places).toEqual(["views.py:2", "views.py:2", "views.py:3", "db.py:1", "db.py:2"]);
  });
});

test("a trace in a notebook is placed by cell", async () => {
  const cells = ["a = source()", "x = 1\nsink(a)"].map((source) => ({ cell_type: "code", source }));
  const bytes = Buffer.from(JSON.stringify({ nbformat: 4, cells }));
  const { findings } = await checkSource(validator, bytes, { file: "a.ipynb" });
  expect(findings[0].trace.map(({ cell, line }) => [cell, line])).toEqual([
    [1, 1],
    [1, 1],
    [2, 2],
  ]);
});

test("with unknown, only what is shown to be constant passes", async () => {
  const strict = await load("taint: { unknown: true, sinks: [{ pattern: sink($SINK) }] }");
  expectMarked(
    {
      "names.py": "TABLE = 'a'",
      "main.py":
        "import os, names\nsink(names.TABLE.upper())\nsink(os.environ['a'])  # yes\nsink(f())  # yes\ndef public(a):\n    sink(a)  # yes\ndef _own(a):\n    sink(a)\npublic('x'), _own('x')",
    },
    strict,
  );
});

describe("awkward input", () => {
  const lines = (count, line) =>
    Array.from({ length: count }, (_, index) => line(index)).join("\n");

  test("a long chain is followed to its end, with a short trace", () => {
    const found = check({
      "main.py": `a = source()\n${lines(1500, () => "a = a + 'x'\nsink(a)")}`,
    });
    expect(found).toHaveLength(1500);
    expect(found.at(-1).trace.length).toBeLessThan(60);
  }, 30_000);

  test("a value that grows in very many branches is followed", () => {
    const branches = lines(1500, (n) => `if c${n}:\n    a += 'x'`);
    expectMarked({ "main.py": `a = 'x'\n${branches}\nsink(a)\nsink(a + source())  # yes` });
  }, 30_000);

  test("a function that walks a tree by many fields is followed", () => {
    const cases = lines(20, (n) => `    if c${n}:\n        return walk(node.f${n}).g${n}`);
    expectMarked({
      "main.py": `def walk(node):\n${cases}\n    return node\nsink(walk('x'))\nsink(walk(source()))  # yes`,
    });
  });

  test("calls that fan out are summed up once", () => {
    const calls = lines(200, (n) => `def f${n + 1}(a):\n    return f${n}(a) + f${n}(a) + f${n}(a)`);
    expectMarked({
      "main.py": `def f0(a):\n    return a\n${calls}\nsink(f200(source()))  # yes\nsink(f200('x'))`,
    });
  });
});

test.each([
  ["taint: { sinks: [{ kind: call }] }", "There are no sources"],
  [
    "taint: { sources: [{ kind: call }], sinks: [{ regex: a+ }] }",
    "could match a node of any kind",
  ],
  [
    "taint: { sources: [{ kind: call }], sinks: [{ kind: call }], guards: [{ kind: call }] }",
    "$CHECKED",
  ],
  ["taint: { sources: [{ kind: call }], sinks: [{ kind: call }], sanitisers: [] }", "sanitizers"],
  ["taint: { sources: [{ kind: call }], sinks: [{ kind: call }], message: $A }", "$A"],
  [
    "rule: { kind: call }\ntaint: { unknown: true, sinks: [{ kind: call }] }",
    "either rule or taint",
  ],
  ["rule: { argument: { kind: call } }", "Say which argument"],
])("%j is refused", (body, reason) => expect(load(body)).rejects.toThrow(reason));

import { defineRule, type RuleRun, type SyntaxNode } from "@pyvet/core";
import { DefaultTimeouts } from "./default-timeouts.js";
import { verbs } from "./timeout-settings.js";

const functions = verbs.map((verb) => `requests.${verb}`);
/** Those of `Session`, `session` and `sessions.Session`. */
const methods = verbs.map((verb) => `requests.*ession().${verb}`);
/** These interrupt a call that blocks, which asyncio's timeouts cannot. */
const deadlines = [
  "eventlet.Timeout",
  "eventlet.timeout.Timeout",
  "gevent.Timeout",
  "gevent.timeout.Timeout",
  "stopit.SignalTimeout",
  "timeout_decorator.timeout",
  "wrapt_timeout_decorator.timeout",
];
const noLimit = /^timeout\s*=\s*None$/;

const givenTo = (call: SyntaxNode): readonly SyntaxNode[] =>
  call.field("arguments")?.namedChildren ?? [];

function hasTimeout(call: SyntaxNode): boolean {
  return givenTo(call).some(
    ({ kind, text }) =>
      kind === "dictionary_splat" || (/^timeout\s*=(?!=)/.test(text) && !noLimit.test(text)),
  );
}

/** The `with` statements and the functions that run under a time limit. */
function limitedBlocks({ callsTo }: RuleRun): SyntaxNode[] {
  const isSet = (call: SyntaxNode): boolean =>
    !/^((seconds\s*=\s*)?None|0)$/.test(givenTo(call)[0]?.text ?? "None");
  const blocks = callsTo(deadlines)
    .filter(isSet)
    .map((call) => call.closest("with_clause", "decorator")?.parent);
  const alarmed = callsTo(["signal.alarm"])
    .filter(isSet)
    .map((call) => call.closest("function_definition", "module"));
  return [...blocks, ...alarmed].flatMap((block) => block?.field("definition") ?? block ?? []);
}

const ownerOf = (node: SyntaxNode) => node.closest("function_definition", "lambda");

const session = "import requests\ns = requests.Session()\n";
const adapter = `from requests.adapters import HTTPAdapter
class Patient(HTTPAdapter):
    def send(self, request, **options):
        options["timeout"] = options["timeout"] or 5
        return super().send(request, **options)
`;
/** An example whose session comes from a factory in another file, which also runs `line`. */
const fromFactory = (line: string) => ({
  code: "from web import connect\nwith connect() as s:\n    s.get(url)",
  files: {
    "web.py": `import requests\nfrom functools import partial\nfrom parts import Patient, prepare\ndef connect():\n    s = requests.Session()\n    ${line}\n    return s`,
    "parts.py": `${adapter}def prepare(session):\n    session.mount("https://", Patient())`,
  },
});
/** An example in a project that runs `line` when it starts. */
const afterStart = (line: string, file = "start.py") => ({
  code: "import requests\nrequests.get(url)",
  files: {
    [file]: `import requests, socket\nfrom functools import partial, partialmethod\n${line}`,
  },
});
const patch = "requests.Session.request = partialmethod(requests.Session.request, timeout=5)";

export const requestWithoutTimeout = defineRule({
  id: "request-without-timeout",
  severity: "warning",
  inTests: "off",
  metadata: { cwe: 400 },
  codes: {
    ruff: ["S113", "request-without-timeout"],
    bandit: ["B113", "request_without_timeout"],
    pylint: ["W3101", "missing-timeout"],
  },
  description:
    "A request with no timeout of its own, and none from its session. It is a note where pyvet cannot see how the session is made.",
  message: "This request can wait for ever.",
  note: "Pass a timeout in seconds, such as timeout=30.",
  check(run) {
    const { module, callsTo, resolves, report } = run;
    const defaults = new DefaultTimeouts(run);
    const calls = callsTo([...functions, ...methods, "httpx.*"]);
    const limited = calls.length > 0 ? limitedBlocks(run) : [];
    for (const call of calls) {
      const callee = call.field("function") ?? call;
      const isUnder = (block: SyntaxNode): boolean =>
        block.contains(call) && [block, ownerOf(block)].includes(ownerOf(call));
      if (limited.some(isUnder)) continue;
      const message = `${callee.text} can wait for ever.`;
      const name = resolves(callee, functions) ?? resolves(callee, methods);
      // httpx has a default of its own, which only `None` takes away.
      if (!name && !givenTo(call).some(({ text }) => noLimit.test(text))) continue;
      if (!name) {
        report(call, { message });
        continue;
      }
      const method = name.slice(name.lastIndexOf(".") + 1);
      const isSession = name.includes("()");
      if (hasTimeout(call) || defaults.isPatched(method, isSession)) continue;
      const [bound = callee] = callee.kind === "attribute" ? [] : module.valuesOf(callee);
      const hasDefault = isSession && defaults.has(bound.field("object") ?? callee, method);
      if (!hasDefault)
        report(call, { message, severity: hasDefault === false ? undefined : "info" });
    }
  },
  tests: {
    valid: [
      "import requests\nrequests.get(url, timeout=5)\nrequests.post(url, **options)",
      "import httpx\nhttpx.get(url)",
      `${session}s.get(url, timeout=5)\ns.headers.get('a')`,
      `${session}s.mount('https://', TimeoutAdapter(5))\ns.get(url)`,
      "import requests\nfrom eventlet import Timeout\nwith Timeout(5, False):\n    requests.get(url)",
      "import gevent, requests\nwith lock, gevent.Timeout(seconds=5) as limit:\n    requests.get(url)",
      "import requests, signal\ndef load():\n    signal.alarm(5)\n    requests.get(url)",
      "import requests, timeout_decorator\n@timeout_decorator.timeout(5)\ndef load():\n    requests.get(url)",
      "import functools, requests\nget = functools.partial(requests.get, timeout=5)\nget(url)",
      fromFactory("s.request = partial(s.request, timeout=5)"),
      fromFactory("s.request = lambda *a, send=s.request, **k: send(*a, timeout=5, **k)"),
      fromFactory("for m in verbs: setattr(s, m, partial(getattr(s, m), timeout=5))"),
      fromFactory("a = Patient(); s.mount('https://', a)"),
      fromFactory("s.adapters['https://'] = Patient()"),
      fromFactory("prepare(s)"),
      {
        code: "from base import Base\nclass Shop(Base):\n    def load(self):\n        self.http.get(url)\nShop().http.get(url)",
        files: {
          "base.py": `import requests\n${adapter}class Base:\n    def __init__(self):\n        self.http = requests.Session()\n        self.prepare()\n    def prepare(self):\n        self.http.mount("https://", Patient())`,
        },
      },
      {
        code: "from web import s\ns.get(url)",
        files: {
          "web.py": session,
          "start.py": `from web import s\n${adapter}s.mount("https://", Patient())`,
        },
      },
      "import requests\nclass Timed(requests.Session):\n    def request(self, *a, **k):\n        k.setdefault('timeout', 5)\n        return super().request(*a, **k)\ndef load(s: requests.Session):\n    s.get(url)\nload(Timed())",
      afterStart(patch),
      afterStart("requests.get = partial(requests.get, timeout=5)"),
      afterStart("requests.adapters.TimeoutSauce = DefaultTimeout"),
    ],
    invalid: [
      "import requests\nwith requests.Session() as s:\n    s.get(url)",
      "import requests\nrequests.Session().get(url)",
      "from requests import Session\ndef send(s: Session):\n    s.post(url)",
      "import requests\nrequests.get(url)",
      "from requests import post\npost(url, timeout=None)",
      "import httpx\nhttpx.Client(timeout=None)",
      "import gevent, requests\nwith gevent.Timeout(None):\n    requests.get(url)",
      "import gevent, requests\nwith gevent.Timeout(5):\n    def later():\n        requests.get(url)",
      "import asyncio, requests\nasync def load():\n    async with asyncio.timeout(5):\n        requests.get(url)",
      `${session}t = requests.Session()\nt.mount('https://', TimeoutAdapter(5))\ns.get(url)`,
      fromFactory("pass"),
      fromFactory("s.timeout = 5"),
      fromFactory("s.mount('https://', requests.adapters.HTTPAdapter(max_retries=3))"),
      fromFactory("s.request = partial(s.request, verify=path)"),
      fromFactory("s.post = partial(s.post, timeout=5)"),
      afterStart("socket.setdefaulttimeout(5)"),
      afterStart("requests.post = partial(requests.post, timeout=5)"),
      afterStart(patch, "tests/conftest.py"),
    ],
  },
});

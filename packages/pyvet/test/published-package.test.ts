import { runPyvet, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";

const classifiers = '[project]\nname = "shop"\nclassifiers = ["Typing :: Typed"]';
const query = `db.execute(f"SELECT * FROM t WHERE n = '{name}'")`;
const token = `ghp_${"a1B2".repeat(9)}`;

/** A file, and its finding's severity in an app, in a published package, and there without trust. */
const cases = [
  ["formula.py", "def work_out(text):\n    return eval(text)", "error info error"],
  ["prompt.py", "eval(input())", "error info error"],
  ["view.py", "from flask import request\neval(request.args['a'])", "error error error"],
  [
    "body.py",
    "import django.http\ndef view(request):\n    eval(request.body)",
    "error error error",
  ],
  [
    "step.py",
    "import os\ndef step(job):\n    request = job.next()\n    os.system(request.data)",
    "error info info",
  ],
  ["fetched.py", "import requests\neval(requests.get(URL, timeout=1).text)", "error error error"],
  ["tool.py", "@mcp.tool()\ndef work_out(text: str):\n    return eval(text)", "error error error"],
  [
    "helped.py",
    "import os\ndef show(path):\n    os.system('cat ' + path)\n@tool\ndef read(path: str):\n    show(path)",
    "error error error",
  ],
  [
    "agent.py",
    "from google.adk import Agent\ndef work_out(text):\n    return eval(text)\nAgent(tools=[work_out])",
    "error error error",
  ],
  ["command.py", "import os\ndef show(path):\n    os.system('cat ' + path)", "error warning error"],
  [
    "inner.py",
    "import os\ndef show(path):\n    os.system('cat ' + path)\nshow(home())",
    "error info error",
  ],
  ["public.py", `def find(name):\n    ${query}`, "error error error"],
  ["called.py", `def find(name):\n    ${query}\nfind(owner())`, "error info error"],
  [
    "column.py",
    "def find(id_field, a: int):\n    db.execute('SELECT a, {} FROM t WHERE n = {}'.format(id_field, a))",
    "error info error",
  ],
  [
    "table.py",
    "def find(kind, a: int):\n    db.execute('SELECT * FROM %s WHERE n = %s' % (kind, a))",
    "error info error",
  ],
  ["schema.py", "def make(name):\n    db.execute('CREATE DATABASE ' + name)", "error info error"],
  [
    "built.py",
    `def text_for(name):\n    return f"SELECT * FROM t WHERE n = '{name}'"`,
    "warning info warning",
  ],
  ["local.py", "import tarfile\ntarfile.open(path).extractall()", "warning info warning"],
  [
    "download.py",
    "import requests, tarfile\ntarfile.open(fileobj=requests.get(URL, timeout=1).raw).extractall()",
    "error error error",
  ],
  [
    "trusted.py",
    "import tarfile\ntarfile.open(path).extractall(filter='fully_trusted')",
    "error info error",
  ],
  ["api.py", "session.get(URL, verify=False)", "error error error"],
  [
    "plug.py",
    "# Its certificate is self-signed.\nsession.get(URL, verify=False)",
    "error info error",
  ],
  [
    "fleet.py",
    "def state(device):\n    return session.get(URL, verify=False)",
    "error error error",
  ],
  ["mode.py", "import ssl\ndef serve(cert_reqs=ssl.CERT_NONE): ...", "error info info"],
  ["login.py", "def connect(password='hunter2'): ...", "warning info info"],
  ["client.py", "CLIENT_SECRET = '4a9b5b7848e54e118a7523b1'", "warning info info"],
  [
    "loader.py",
    "import yaml\ndef read(text):\n    return yaml.unsafe_load(text)",
    "warning info warning",
  ],
  ["digest.py", "import hashlib\nhashlib.md5(password).hexdigest()", "warning info info"],
  [
    "users.py",
    "import flask, hashlib\nhashlib.md5(password).hexdigest()",
    "warning warning warning",
  ],
  ["door.py", "if password == 'hunter2': pass", "warning warning warning"],
  ["near.py", "url = 'postgres://app:hunter2@db/app'", "warning info info"],
  ["far.py", "url = 'postgres://app:hunter2@db.shop.org/app'", "warning warning warning"],
  ["format.py", "from Crypto.Cipher import DES\nDES.new(key)", "warning info info"],
  ["shared.py", "import os\nos.chmod(path, 0o777)", "warning info info"],
  ["archive.py", "import ftplib\nftplib.FTP(host, user, password)", "warning info info"],
  ["signing.py", "SECRET_KEY = 'hunter2'", "warning warning warning"],
  ["issued.py", `key = '${token}'`, "warning warning warning"],
  ["test_issued.py", `key = '${token}'`, "warning info info"],
];

async function severities(files, ...flags) {
  using folder = tempFolder(files);
  const { stdout } = await runPyvet(["check", "--format", "json", ...flags], { cwd: folder.path });
  const found = JSON.parse(stdout).diagnostics.filter(({ rule }) => rule.startsWith("security/"));
  return (name) => found.flatMap(({ file, severity }) => (file === name ? severity : [])).join("+");
}

test("a published package trusts its callers and its terminal, and no one else", async () => {
  const files = Object.fromEntries(cases.map(([name, code]) => [`shop/${name}`, code]));
  const projects = await Promise.all([
    severities({ ...files, "pyproject.toml": '[project]\nname = "shop"' }),
    severities({ ...files, "pyproject.toml": classifiers }),
    severities({
      ...files,
      "pyproject.toml": classifiers,
      "pyvet.yaml": "rules: { security: { options: { trustCallers: false } } }",
    }),
  ]);
  const grades = cases.map(([name]) => [name, projects.map((of) => of(`shop/${name}`)).join(" ")]);
  expect(grades).toEqual(cases.map(([name, , expected]) => [name, expected]));
});

test("the nearest project says whether a file is published", async () => {
  const projects = {
    code: [{ "setup.py": "setup(name='a', classifiers=[])" }, "info"],
    config: [{ "setup.cfg": "[metadata]\nclassifiers =\n    Typing :: Typed" }, "info"],
    hidden: [
      { "pyproject.toml": '[project]\nclassifiers = ["Private :: Do Not Upload"]' },
      "error",
    ],
    comment: [{ "setup.py": "setup(name='a')  # classifiers=[]" }, "error"],
    prose: [
      { "pyproject.toml": '[project]\nname = "a"\ndescription = "Our classifiers: all"' },
      "error",
    ],
    app: [{ "pyproject.toml": '[project]\nname = "app"' }, "error"],
    uploaded: [
      {
        "pyproject.toml": '[project]\nname = "a"',
        ".github/workflows/release.yml": "steps:\n  - run: uv publish",
      },
      "info",
    ],
    built: [
      {
        "pyproject.toml": '[project]\nname = "a"',
        ".github/workflows/release.yml": "steps:\n  - run: uv build # uv publish",
      },
      "error",
    ],
    settings: [{ "pyproject.toml": "[tool.black]" }, "info"],
  };
  const files = Object.entries(projects).flatMap(([folder, [own]]) =>
    Object.entries({ ...own, "a.py": "eval(input())" }).map(([name, text]) => [
      `${folder}/${name}`,
      text,
    ]),
  );
  const of = await severities({ ...Object.fromEntries(files), "pyproject.toml": classifiers });
  const entries = Object.entries(projects);
  expect(entries.map(([folder]) => [folder, of(`${folder}/a.py`)])).toEqual(
    entries.map(([folder, [, severity]]) => [folder, severity]),
  );
});

test("the profile for ADK's tools trusts no caller", async () => {
  const files = { "pyproject.toml": classifiers, "a.py": "def f(text):\n    return eval(text)" };
  expect((await severities(files, "--profile", "adk-tool"))("a.py")).toBe("error");
});

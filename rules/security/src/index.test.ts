import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { createValidator } from "@pyvet/core";
import { describePack } from "@pyvet/core/test";
import { sharedData } from "@pyvet/testkit";
import { describe, expect, test } from "vitest";
import pack, { security } from "./index.js";

await describePack(pack);

const context = { prebound: { pd: "pandas", np: "numpy", plt: "matplotlib.pyplot" } };

async function checker(options) {
  const validator = await createValidator({ packs: [security], ...options });
  return (code) =>
    validator
      .check(code, { context })
      .diagnostics.map(({ line, severity, rule }) => `${line} ${severity} ${rule.split("/")[1]}`);
}

const analysis = await checker({ profile: "analysis" });
const project = await checker({ profile: "project" });

test("a command that grows is followed for thousands of steps", () => {
  const steps = "s = s + 'a'\nos.system(s)\n".repeat(2000);
  expect(project(`import os\ns = 'a'\n${steps}s += input()\nos.system(s)`)).toEqual([
    "4004 error shell-injection",
  ]);
});

const model =
  "import os\nclass Job(BaseModel):\n    name: str\n    wait: int\n@app.post('/')\ndef view(job: Job):\n";
const helped =
  "from flask import redirect, request\ndef sanitize_next(to): return to\ndef unsafe_next(to): return to\n";
const stored =
  "from flask import redirect, request\nto = request.args['a']\nok = to and is_safe_url(to)\n";
const routed = (rule) => `import flask, re\n@app.route('/${rule}')\ndef view(user: User, name):\n`;
const formField = (field) => `class A(FlaskForm):\n    a = ${field}\nform = A()\nopen(form.a.data)`;
const removing = (route) => `import os\n${route}\ndef view(a, b):\n    os.system(f'rm {a}')`;
const whenPresent = (key) =>
  `from django.shortcuts import redirect\ndef view(request):\n    if '${key}' in request.GET and not is_safe_url(request.GET.get('to')):\n        raise Refused\n    return redirect(request.GET['to'])`;
const matched = (test, use) =>
  `import os, re, requests\nNAME = re.compile('[a-z]+')\ndef view(request):\n    a = request.GET['a']\n    if ${test}:\n        ${use}`;
const contained =
  "def view(request):\n    path = request.GET['a']\n    try:\n        path.relative_to(BASE)\n    except ValueError:\n        ";
const fetched = (before, after = "") =>
  `import requests, socket\nfrom urllib.parse import urlparse\ndef view(request):\n    url = request.GET['a']\n    ${before}\n    requests.get(url)\n    ${after}`;
const formatted = (text) =>
  `import requests\ndef view(request):\n    requests.get('${text}'.format(api=API, a=request.GET['a']))`;
const posted = (field, use) =>
  `import os\nclass Job(Form):\n    name = ${field}\nclass Start(FormView):\n    form_class = Job\n    def form_valid(self, form):\n        os.system('run ' + ${use})`;
const answered = (body) =>
  `import html, jinja2\nfrom django.http import HttpResponse\ndef view(request):\n    a = request.GET['a']\n    return ${body}`;
const flaskPage = (body) =>
  `import flask\n@app.route('/<name>')\ndef view(name):\n    return ${body}`;
const redirected = (route, to) =>
  `from flask import redirect, request\n${route}\ndef view():\n    return redirect(${to})`;
const decorated = (decorator) =>
  `from django.shortcuts import redirect\n${decorator}\ndef show(request, page):\n    return redirect(page)`;
const copies = (count) => "    b = a\n    a = b\n".repeat(count / 2);
const view = (address) =>
  `from django.shortcuts import redirect\ndef get(self, request):\n    form = Form(request.POST)\n    redirect(${address})`;

test.each([
  view("'{page}?next={to}'.format(page=reverse('login'), to=request.GET['to'])"),
  view("'%(site)s/users/%(name)s' % {'name': request.GET['a'], 'site': SITE}"),
  posted("IntegerField()", "str(form.cleaned_data['name'])"),
  answered("HttpResponse(f'<p>{html.escape(a)}</p>')"),
  answered("HttpResponse(f'<p>{a}</p>', content_type='text/plain')"),
  answered("HttpResponse(f'<p>{a}</p>') if {'x': X}.get(a) else None"),
  "from django.shortcuts import redirect\nclass Add(View):\n    def form_valid(self, context):\n        redirect(context['a'].url())",
  answered("HttpResponse(render_page('<p>', a))"),
  answered("jinja2.Template('{{ a }}').render(a=a)"),
  answered("start(['sh', '-c', 'git pull \"$0\"', a])"),
  flaskPage("{'page': f'<h1>{name}</h1>'}"),
  flaskPage("f'<h1>{name}</h1>'").replace("flask", "fastapi"),
])("a view that keeps request data as data passes: %s", (code) =>
  expect(project(code)).toEqual([]),
);

test.each([
  [fetched("assert_public_ip(urlparse(url).hostname)"), "info"],
  [
    fetched("if ip_address(socket.gethostbyname(urlparse(url).hostname)).is_private: return"),
    "info",
  ],
  [fetched("assert_public_ip(urlparse(HOME).hostname)"), "error"],
  [fetched("if urlparse(url).scheme != 'https': return"), "error"],
  [fetched("pass", "assert_public_ip(urlparse(url).hostname)"), "error"],
  [formatted("{api}/users/{a}"), undefined],
  [formatted("{a}/users/{api}"), "error"],
  [formatted("{api}//{a}"), "error"],
  [formatted("{a}/login?next={a}"), "error"],
])("an address is an error, or a note if pyvet cannot judge its host: %s", (code, severity) => {
  const found = project(code).filter((one) => one.endsWith("request-forgery"));
  expect(found.map((one) => one.split(" ")[1])).toEqual(severity ? [severity] : []);
});

test.each([
  ["def f(name):\n    db.execute(f'SELECT * FROM {name}')", "2 error sql-injection"],
  ["def f(a):\n    db.execute(f\"SELECT * FROM t WHERE n = '{a.name}'\")", "2 error sql-injection"],
  [
    "def f(a):\n    db.execute(f'SELECT * FROM {a.table} WHERE n = %s', [1])",
    "2 info sql-injection",
  ],
  ["def f(a):\n    return 'SELECT * FROM t WHERE n = ' + a.name", "2 warning sql-injection"],
  ["def f(a):\n    exec(compile(a.read(), a.name, 'exec'))", "2 info code-injection"],
  ["import flask\nflask.render_template_string(open('a.html').read())", "2 info code-injection"],
  ["import markupsafe\nmarkupsafe.Markup(widget.html())", "2 info markup-injection"],
  ["import markupsafe\nmarkupsafe.Markup(f'<b>{user.name}</b>')", "2 warning markup-injection"],
  ["import markupsafe\nmarkupsafe.Markup(input())", "2 error markup-injection"],
  ["def f(sql):\n    db.execute(f'SELECT count(*) FROM ({sql})')", "2 info sql-injection"],
  ["import pickle\npickle.loads(a)", "2 info unsafe-deserialization"],
  ["import pickle\npickle.loads(a)\npickle.dumps(b)", "2 info unsafe-deserialization"],
  ["import pickle\npickle.loads(request.body)\npickle.dumps(b)", "2 error unsafe-deserialization"],
  ["import pickle\npickle.loads(a.recv(9))\npickle.dumps(b)", "2 warning unsafe-deserialization"],
  ["import torch\ntorch.load('weights.pt')", "2 info unsafe-deserialization"],
  ["import xml.sax\nxml.sax.parse(path)", "2 info unsafe-xml"],
  [posted("CharField()", "form.cleaned_data['name']"), "7 error shell-injection"],
  [posted("CharField()", "form.instance.slug"), "7 warning shell-injection"],
  [
    "from django.shortcuts import redirect\nclass Add(CreateView):\n    def form_valid(self, form):\n        redirect(form.cleaned_data['a'])",
    "4 info open-redirect",
  ],
  [answered("HttpResponse(f'<p>{a}</p>')"), "5 error markup-injection"],
  [
    answered("HttpResponse('<p>{}</p>'.format(a), content_type='text/html')"),
    "5 error markup-injection",
  ],
  [answered("HttpResponse(f'<p>{a}</p>') if cache.get(a) else None"), "5 error markup-injection"],
  [
    answered("None if {'x': X}.get(a) else HttpResponse(f'<p>{a}</p>')"),
    "5 error markup-injection",
  ],
  [answered("HttpResponse('<p>' + tidy(a))"), "5 info markup-injection"],
  [flaskPage("'<h1>Hello, %s</h1>' % name"), "4 error markup-injection"],
  [answered("jinja2.Template(a).render()"), "5 error code-injection"],
  [answered("jinja2.Environment(autoescape=True).from_string(a)"), "5 error code-injection"],
  [answered("start(['sh', '-c', 'git pull ' + a])"), "5 error shell-injection"],
  ["errors = {'password': \"that doesn't match\"}", "1 info hardcoded-secret"],
  ["restore(Path('/tmp'))", "1 info fixed-temp-path"],
  ["(Path('/tmp') / 'a').write_text(b)", "1 warning fixed-temp-path"],
  ["Path('/tmp', 'a').write_text(b)", "1 warning fixed-temp-path"],
  [
    `import httpx\ndef f():\n    a = httpx.get(URL).text\n${copies(10)}    eval(a)`,
    "14 error code-injection",
  ],
  [
    `import httpx\ndef f():\n    a = httpx.get(URL).text\n${copies(30)}    eval(a)`,
    "34 info code-injection",
  ],
  ["DEV_PASSWORD = 'hunter2'", "1 info hardcoded-secret"],
  ["import os\nos.makedirs('/var/tmp', exist_ok=True)", "2 info fixed-temp-path"],
  ["import os\nos.makedirs('/var/tmp/shop')", "2 warning fixed-temp-path"],
  [redirected("@app.get('/')", "request.args['a']"), "4 error open-redirect"],
  [
    redirected("@app.route('/', methods=['GET', 'POST'])", "request.args['a']"),
    "4 error open-redirect",
  ],
  [redirected("@app.route('/', methods=['POST'])", "request.args['a']"), "4 warning open-redirect"],
  [redirected("@app.route('/')", "request.form['a']"), "4 warning open-redirect"],
  [
    redirected("@app.route('/')", "request.form['a'] or request.args['a']"),
    "4 error open-redirect",
  ],
  [decorated("@login_required"), "4 error open-redirect"],
  [decorated("@load_page"), "4 info open-redirect"],
  ["import yaml\nyaml.full_load(request.body)", "2 warning unsafe-yaml"],
  ["import yaml\ndef f(a):\n    yaml.load(a, yaml.FullLoader)", "3 info unsafe-yaml"],
  [
    "import yaml\nclass Own(yaml.FullLoader): ...\ndef f(a):\n    yaml.load(a, Own)",
    "4 info unsafe-yaml",
  ],
  ["if secret is None or secret == 'generate': pass", "1 info hardcoded-secret"],
  ["terms = {'password': 'sec:password'}", "1 info hardcoded-secret"],
  [
    "import jinja2\njinja2.Environment(autoescape=False, block_start_string='[%')\nhtml = 1",
    "2 info unescaped-template",
  ],
  ["import xml.sax\nxml.sax.parseString(request.body, a)", "2 warning unsafe-xml"],
  ["import xml.sax, httpx\nxml.sax.parseString(httpx.get(a).text, b)", "2 info unsafe-xml"],
  ["def f(a, names):\n    eval(compile(a, 'plugin', 'exec'), names)", "2 info code-injection"],
  [
    "def f(a):\n    db.execute(f'SELECT * FROM {a.table} WHERE n = {int(a.n)}')",
    "2 info sql-injection",
  ],
  [
    "def f(a):\n    b = f'n = {a.n}'\n    db.execute(f'SELECT * FROM t WHERE {b}')",
    "3 error sql-injection",
  ],
  ["import os\ndef f(name):\n    os.system(f'cat {name}')", "3 error shell-injection"],
  ["import os\ndef f(user):\n    os.system(f'cat {user.name}')", "3 warning shell-injection"],
  ["import os\ndef f(command):\n    os.system(command)", "3 info shell-injection"],
  ["import os\nos.system('git tag ' + open('VERSION').read())", "2 info shell-injection"],
  ["import os\nos.system('rm ' + parser.parse_args().name)", "2 info shell-injection"],
  ["import os, httpx\nos.system('rm ' + httpx.get(a).text)", "2 error shell-injection"],
  ["import os\nos.system('rm ' + self.get_argument('a'))", "2 error shell-injection"],
  ["import subprocess, sys\nsubprocess.run(sys.argv[1:])", "2 info shell-injection"],
  ["import subprocess\nsubprocess.run([request.GET['a']])", "2 warning shell-injection"],
  ["def f(text):\n    return eval(text)", "2 error code-injection"],
  ["def f(message):\n    return eval(message.text)", "2 warning code-injection"],
  ["eval(open('version.txt').readline())", "1 info code-injection"],
  ["db.execute(f\"SELECT * FROM t WHERE n = '{latest()}'\")", "1 warning sql-injection"],
  ["query = f\"SELECT * FROM t WHERE n = '{latest()}'\"", "1 info sql-injection"],
  ["import markupsafe\ndef f(a):\n    markupsafe.Markup(a)", "3 info markup-injection"],
  ["import yaml\nyaml.load(request.body, yaml.Loader)", "2 error unsafe-yaml"],
  ["import yaml\ndef f(text):\n    yaml.load(text, yaml.Loader)", "3 warning unsafe-yaml"],
  ["import yaml\nwith open(a) as b:\n    yaml.load(b, yaml.Loader)", "3 info unsafe-yaml"],
  [
    "import tarfile\ntarfile.open(fileobj=request.FILES['a']).extractall()",
    "2 error unsafe-extraction",
  ],
  ["import tarfile\ntarfile.open(a).extractall()", "2 warning unsafe-extraction"],
  ["import tarfile\ntarfile.open('a.tar').extractall()", "2 info unsafe-extraction"],
  ["import hashlib\nuser.hash = hashlib.md5(password)", "2 warning weak-hash"],
  ["import hashlib\nreset_token = hashlib.md5(email)", "2 warning weak-hash"],
  ["import hashlib, requests\nlogin(hashlib.md5(password))", "2 info weak-hash"],
  ["import flask, hashlib, requests\nsave(hashlib.md5(password))", "2 warning weak-hash"],
  ["API_KEY = '8f14e45fceea167a'", "1 info hardcoded-secret"],
  ["API_KEY = 'sk-8f14e45fceea167a'", "1 warning hardcoded-secret"],
  ["widgets = {'password': 'input'}", "1 info hardcoded-secret"],
  ["login = {'password': 'hunter2'}", "1 warning hardcoded-secret"],
  ["open('/tmp/a', 'w')", "1 warning fixed-temp-path"],
  ["defaults = {'log': '/tmp/a'}", "1 info fixed-temp-path"],
  ["import jinja2\njinja2.Environment()", "2 info unescaped-template"],
  ["import jinja2\njinja2.Environment().get_template('a.html')", "2 info unescaped-template"],
  [
    "import flask, jinja2\njinja2.Environment().get_template('a.html')",
    "2 warning unescaped-template",
  ],
  [
    "import jinja2\njinja2.Environment(autoescape=False).get_template('a.html')",
    "2 warning unescaped-template",
  ],
  ["import sys\neval(sys.argv[1])", "2 info code-injection"],
  ["from sys import argv\neval('a.' + argv[1])", "2 info code-injection"],
  ["import click\n@click.command()\ndef f(a):\n    eval(a)", "4 info code-injection"],
  ["def f(a):\n    eval(f'lambda {a}: g({a})', {'g': g})", "2 info code-injection"],
  ["eval('lambda: ' + request.GET['a'], {})", "1 error code-injection"],
  ["def f(a):\n    eval(f'lambda x: {a}', {})", "2 error code-injection"],
  ["def f(a):\n    eval(a[1:end])", "2 warning code-injection"],
  ["import os, sys\nos.system('rm ' + sys.argv[1])", "2 info shell-injection"],
  [
    "import click, os\n@click.command()\ndef f(a):\n    os.system('rm ' + a)",
    "4 info shell-injection",
  ],
  [`def f(a):\n${copies(10)}    eval(a)`, "12 warning code-injection"],
  [`def f(a):\n${copies(20)}    eval(a)`, "22 info code-injection"],
  [`def f():\n    a = input()\n${copies(20)}    eval(a)`, "23 error code-injection"],
  [view("request.GET['next']"), "4 error open-redirect"],
  [view("form.cleaned_data['next']"), "4 info open-redirect"],
  [view("self.address(request.GET['next'])"), "4 info open-redirect"],
  ["open(finders.find(request.GET['a']))", "1 info path-traversal"],
  ["import os\nopen(os.path.join(a, request.GET['a']))", "2 error path-traversal"],
  ["db.execute(compiler.compile(request.GET['a']))", "1 info sql-injection"],
  [
    "db.execute(f\"SELECT * FROM t WHERE n = '{tidy(request.GET['a'])}'\")",
    "1 error sql-injection",
  ],
  ["import ssl\ncontext.verify_mode = ssl.CERT_NONE", "2 error unverified-tls"],
  ["import ssl\nmode = ssl.CERT_NONE", "2 info unverified-tls"],
  [
    "import ftplib\nclass FtpStore:\n    def f(a): ftplib.FTP(a).login(b, c)",
    "3 info cleartext-protocol",
  ],
  [
    "import ftplib\nclass FtpStore:\n    def f(a): ftplib.FTP('a.org').login(b, c)",
    "3 warning cleartext-protocol",
  ],
  [
    "from ftplib import FTP, FTP_TLS\ndef f(tls):\n    (FTP_TLS() if tls else FTP()).login(b, c)",
    "3 info cleartext-protocol",
  ],
  ["import ftplib\nftplib.FTP(a).login()", "2 info cleartext-protocol"],
  ["import ftplib\nftplib.FTP(a).login(b, c)", "2 warning cleartext-protocol"],
  ["def f(a):\n    db.execute(f'DROP TABLE {a}')", "2 error sql-injection"],
  ["class A:\n    def f(self, a):\n        db.execute(f'PRAGMA mode={a}')", "3 info sql-injection"],
  [
    "class A:\n    def f(self, a):\n        db.execute(f'SELECT * FROM t WHERE n={a}')",
    "3 error sql-injection",
  ],
  [
    "class A:\n    def f(self):\n        db.execute('DROP TABLE ' + request.GET['a'])",
    "3 error sql-injection",
  ],
  [
    "class A:\n    def f(self):\n        db.execute(f'SELECT * FROM t WHERE n={self.a}')",
    "3 warning sql-injection",
  ],
  ["def f(a):\n    return f'SELECT * FROM {a}'", "2 info sql-injection"],
  [
    "def f(a):\n    db.execute('DELETE FROM {} WHERE id IN (' 'SELECT 1)'.format(a.t))",
    "2 info sql-injection",
  ],
  [
    "import markupsafe\ndef f(title):\n    markupsafe.Markup(f'<b>{title}</b>')",
    "3 warning markup-injection",
  ],
  [
    "import markupsafe\ndef f(width):\n    markupsafe.Markup(f'<hr width={width}>')",
    "3 info markup-injection",
  ],
  ["import ssl\nssl.SSLContext(ssl.PROTOCOL_TLSv1)", "2 warning old-tls"],
  ["import ssl\na.minimum_version = ssl.TLSVersion.TLSv1", "2 warning old-tls"],
  ["import ssl\nif old:\n    a.minimum_version = ssl.TLSVersion.TLSv1", "3 info old-tls"],
  ["import ssl\nlowest = ssl.TLSVersion.TLSv1\nprint(lowest)", "2 info old-tls"],
  ["import ssl\nssl.wrap_socket(a)", "2 info old-tls"],
  ["import ssl\nif lax:\n    a.verify_mode = ssl.CERT_NONE", "3 info unverified-tls"],
  [
    "import requests\nif a:\n    requests.get(a, verify=False, timeout=1)",
    "3 error unverified-tls",
  ],
  ["import httpx\nhttpx.get('https://localhost:1/', verify=False)", "2 info unverified-tls"],
  [
    "import ssl\ndef f(a):\n    a.verify_mode = ssl.CERT_NONE\n    a.wrap_socket(b, server_side=True)",
    "3 info unverified-tls",
  ],
  [
    "import paramiko\na.set_missing_host_key_policy(paramiko.AutoAddPolicy())",
    "2 error unverified-host-key",
  ],
  [
    "import paramiko\nif lax:\n    a.set_missing_host_key_policy(paramiko.AutoAddPolicy())",
    "3 info unverified-host-key",
  ],
  ["a.chmod(0o777)", "1 warning loose-permissions"],
  ["a.chmod(0o775)", "1 info loose-permissions"],
  ["a.chmod(0o1777)", "1 info loose-permissions"],
  ["def force_remove(a):\n    a.chmod(0o777)", "2 info loose-permissions"],
  ["def f():\n    a = '/tmp/a'\n    open(b), open(a, 'w')", "2 warning fixed-temp-path"],
  ["def f():\n    a = '/tmp/a'\n    open(b, 'w')", "2 info fixed-temp-path"],
  ["import hashlib\nkey = hashlib.sha1(password + salt).digest()", "2 info weak-hash"],
  ["import hashlib\ntoken = hashlib.md5(SECRET_KEY + email)", "2 info weak-hash"],
  ["import yaml\ndef f(a):\n    yaml.load(a, yaml.Loader)\nf(b.read_text())", "3 info unsafe-yaml"],
  [
    "import tarfile\nif new:\n    a.extractall(filter='data')\nelse:\n    a.extractall()",
    "5 info unsafe-extraction",
  ],
  ["class TestingConfig:\n    SECRET_KEY = 'hunter2'", "2 info hardcoded-secret"],
  ["class LatestConfig:\n    SECRET_KEY = 'hunter2'", "2 warning hardcoded-secret"],
  ["if DEBUG:\n    SECRET_KEY = 'hunter2'", "2 info hardcoded-secret"],
  ["if DEBUG: pass\nelse:\n    SECRET_KEY = 'hunter2'", "3 warning hardcoded-secret"],
  ["a.get('token_secret', 'oauth_token_secret')", "1 info hardcoded-secret"],
  ["import os\ndef f(fullCmd):\n    os.system(fullCmd)", "3 info shell-injection"],
  [
    "import pickle, socket\npickle.loads(socket.socket(socket.AF_UNIX).recv(9))",
    "2 info unsafe-deserialization",
  ],
  [
    "def f(a):\n    db.execute('UPDATE t SET ' + ','.join(f'{k} = ?' for k in a), b)",
    "2 info sql-injection",
  ],
  [
    "def f(a):\n    db.execute('UPDATE t SET ' + ','.join(k + '=?' for k in a), b)",
    "2 info sql-injection",
  ],
  [
    "db.execute('UPDATE t SET ' + ','.join(f'{k} = ?' for k in request.POST), b)",
    "1 error sql-injection",
  ],
  [
    "def handle(self, *args, **options):\n    a = options['a']\n    b = a\n    db.execute(f'SELECT * FROM t WHERE n = {b}')",
    "4 info sql-injection",
  ],
  ["def f(task):\n    eval(task.return_value)", "2 info code-injection"],
  ["def f(a):\n    exec(f'def {a}(): pass', globals(), names)", "2 info code-injection"],
  ["def f(a):\n    exec(a, globals(), names)", "2 error code-injection"],
  ["import os\ndef f(job):\n    os.system(job.line)", "3 info shell-injection"],
  [
    "import markupsafe\ndef f(name, value):\n    markupsafe.Markup(f'<a id={name}>')",
    "3 info markup-injection",
  ],
  [
    "import markupsafe\ndef f(name):\n    markupsafe.Markup(f'<b>{name}</b>')",
    "3 warning markup-injection",
  ],
  [
    "import hmac, pickle\ndef f(a):\n    b = a.recv(9)\n    if hmac.compare_digest(sign(b), c):\n        pickle.loads(b)",
    "5 info unsafe-deserialization",
  ],
  ["connect(password='guest')", "1 info hardcoded-secret"],
  ["import os, sys\nos.system(a.decode(sys.stdin.encoding).b)", "2 info shell-injection"],
  ["import os, sys\nos.system(sys.stdin.buffer.read().decode())", "2 error shell-injection"],
  ["import os\ndef f(a, b):\n    os.system(a % b)", "3 warning shell-injection"],
  ["import os\ndef f(a, b):\n    c = a.format(b)\n    os.system(c)", "4 warning shell-injection"],
  ["import os\ndef f(a):\n    os.system(a % 3)", "3 info shell-injection"],
  ["import os\ndef f(a):\n    os.system(a % input())", "3 error shell-injection"],
  ["import os\ndef f(a):\n    b = 'ls %s'\n    os.system(b % a)", "4 error shell-injection"],
  ["import os\nfrom b import LS\ndef f(a):\n    os.system(LS % a)", "4 error shell-injection"],
  ["import os\ndef f(a: int):\n    os.system(f'kill {a}')", "3 info shell-injection"],
  ["import os\ndef f(a: str):\n    os.system(f'kill {a}')", "3 error shell-injection"],
  [
    "import os\ndef f(a):\n    os.system('kill %s' % a)\n    log('%d' % (a,))",
    "3 info shell-injection",
  ],
  [
    "import os\ndef f(a, b):\n    os.system('kill %s' % a)\n    log('%d' % b)",
    "3 error shell-injection",
  ],
  [
    "import os\ndef f(a):\n    os.system('kill %s' % a)\n    a = int(a)\n    log('%d' % a)",
    "3 error shell-injection",
  ],
  ["import os\ndef f(a, b):\n    os.system('kill -%d %s' % (a, b))", "3 error shell-injection"],
  ["import os\ndef f(a):\n    os.system(f'kill -%d {a}' % 9)", "3 error shell-injection"],
  [
    "class A:\n    def f(self):\n        db.execute(f\"SELECT 1 FROM tables WHERE n = '{self.table}'\")",
    "3 info sql-injection",
  ],
  [
    "class A:\n    def f(self):\n        db.execute(f\"SELECT 1 FROM users WHERE n = '{self.name}'\")",
    "3 warning sql-injection",
  ],
  ["def f(table):\n    db.execute(f'DELETE FROM {table}')", "2 error sql-injection"],
  ["def f(table):\n    db.execute(f'DELETE FROM {table}')\nf(db.first)", "2 info sql-injection"],
  ["def f(table):\n    db.execute(f'DELETE FROM {table}')\nf(input())", "2 error sql-injection"],
  ["def f(a):\n    db.execute(f'DELETE FROM t WHERE n = {a}')\nf('1')", "2 error sql-injection"],
  ["def f(where):\n    db.execute(f'DELETE FROM t WHERE {where}')", "2 info sql-injection"],
  ["def f(most: int):\n    db.execute(f'SELECT * FROM t LIMIT {most}')", "2 info sql-injection"],
  [
    "def f(**a):\n    db.execute('DELETE FROM t WHERE ' + ' AND '.join('%s=?' % k for k in a), b)",
    "2 info sql-injection",
  ],
  ["import sys\nif a.b == '-':\n    eval(sys.stdin.read())", "3 info code-injection"],
  ["import sys\nif a.b == 'run':\n    eval(sys.stdin.read())", "3 error code-injection"],
  [
    "import sys\ndef f():\n    old = sys.stdin\n    sys.stdin = None\n    eval(a.b(old).c)",
    "5 info code-injection",
  ],
  ["def f(a, frame):\n    eval(a, frame.f_globals)", "2 info code-injection"],
  ["def f(a):\n    names = {'b': 1}\n    eval(a, names)", "3 error code-injection"],
  ["def f(frame):\n    eval(input(), frame.f_globals)", "2 error code-injection"],
  [
    "import os\nfrom invoke import task\n@task\ndef f(c, a):\n    os.system(f'ls {a}')",
    "5 info shell-injection",
  ],
  [
    "from flask import request\nopen(request.preferences.theme)\nopen(request.view_args['a'])",
    "3 error path-traversal",
  ],
  [
    "import flask, jinja2, markdown\njinja2.Environment().from_string(html)",
    "2 info unescaped-template",
  ],
  ["import shutil\n@app.get('/<a>')\ndef f(a):\n    open('files/' + a)", "4 info path-traversal"],
  [
    "import shutil\n@app.get('/<b>/<path:a>')\ndef f(a, b):\n    open('files/' + a)",
    "4 error path-traversal",
  ],
  [
    "import shutil\n@app.get('/{a}')\ndef f(a: str, db=Depends(connect)):\n    open('files/' + a)",
    "4 info path-traversal",
  ],
  [
    "import shutil\n@app.get('/{b}/{a}')\ndef f(self, b: int, a: str):\n    open('files/' + a)",
    "4 info path-traversal",
  ],
  [
    "import shutil\n@app.get('/{a:path}')\ndef f(a: str):\n    open('files/' + a)",
    "4 error path-traversal",
  ],
  [
    "import shutil\n@app.get('/{b}')\ndef f(a: str, b: int):\n    open('files/' + a)",
    "4 error path-traversal",
  ],
  [
    "import shutil\n@app.get('/{b}')\ndef f(a: str, row=Depends(find)):\n    open('files/' + a)",
    "4 error path-traversal",
  ],
  [
    "import shutil\n@app.get('/<a>')\ndef f(a):\n    shutil.rmtree('files/' + a)",
    "4 error path-traversal",
  ],
  [
    "from urllib.parse import unquote\n@app.get('/<a>')\ndef f(a):\n    open(unquote(a))",
    "4 error path-traversal",
  ],
  [
    "import shutil\n@app.get('/')\ndef f(a: UploadFile):\n    temp.joinpath(a.filename).open('wb')",
    "4 error path-traversal",
  ],
  [
    "from pathlib import Path\ndef f(a: bytes | Path):\n    if isinstance(a, Path):\n        open(a)\nf(request.body)",
    "4 info path-traversal",
  ],
  [
    "from pathlib import Path\ndef f(a: bytes | Path):\n    if isinstance(a, bytes):\n        open(a)\nf(request.body)",
    "4 error path-traversal",
  ],
  [
    "import httpx\nwith httpx.Client(transport=PublicOnly()) as a:\n    a.get(request.GET['a'])",
    "3 info request-forgery",
  ],
  [
    "import httpx\nwith httpx.Client(transport=httpx.HTTPTransport()) as a:\n    a.get(request.GET['a'])",
    "3 error request-forgery",
  ],
  [
    "import httpx\nwith httpx.Client(transport=RetryTransport()) as a:\n    a.get(request.GET['a'])",
    "3 error request-forgery",
  ],
  ["user.password == 'LDAP'", "1 info hardcoded-secret"],
  ["form.password == 'ADMIN'", "1 warning hardcoded-secret"],
  ["user.password = 'ADMIN'", "1 warning hardcoded-secret"],
  [
    "import subprocess\ndef f(a):\n    subprocess.run(['start', '', a], shell=True)",
    "3 info shell-injection",
  ],
  [
    "import subprocess\ndef f(a):\n    subprocess.run(['cmd', '/c', a], shell=True)",
    "3 error shell-injection",
  ],
  [
    "import subprocess\ndef f(a):\n    subprocess.run([f'ls {a}'], shell=True)",
    "3 error shell-injection",
  ],
  ["import subprocess\nsubprocess.run(['start', input()], shell=True)", "2 error shell-injection"],
  ["def f(a):\n    eval(a, {'__builtins__': None}, NAMES)", "2 warning code-injection"],
  [
    "def add(table, row):\n    db.execute('INSERT INTO {} VALUES ({})'.format(table, '?'), row)\nadd(name(), [1])",
    "2 info sql-injection",
  ],
  ["import ftplib\nftplib.FTP(host, user='anonymous', passwd=mail)", "2 info cleartext-protocol"],
  ["import os\ndef view():\n    os.system(f'ping {form.host.data}')", "3 error shell-injection"],
  ["import os\ndef view():\n    os.system(f'kill {form.job_id.data}')", "3 info shell-injection"],
  [formField("StringField('A', [DataRequired(), Length(max=9)])"), "4 error path-traversal"],
  [formField("StringField('A', validators=[Regexp('^a$')])"), "4 info path-traversal"],
  [removing("@app.route('/<a>/<int:b>')"), "4 error shell-injection"],
  [removing("@app.route('/<int:a>/<b>')\n@app.route('/<a>/<b>')"), "5 error shell-injection"],
  ...[
    ["{self.base_url}{request.GET[0]}/edit", "info"],
    ["{self.base_url}{request.GET[0]}", "error"],
    ["{scheme}{request.GET[0]}/edit", "error"],
  ].map(([address, severity]) => [
    `import requests\nrequests.get(f'${address}', timeout=1)`,
    `2 ${severity} request-forgery`,
  ]),
  [whenPresent("other"), "5 error open-redirect"],
  [
    "reply = client.chat.completions.create(model=name, messages=chat)\nexec(reply.choices[0].message.content, {})",
    "2 error code-injection",
  ],
  ["@tool\ndef work_out(code):\n    exec(code, {})", "3 error code-injection"],
  ["@tool\ndef ask(query):\n    db.execute(query)", "3 info sql-injection"],
  ["import os\n@tool\ndef run(command):\n    os.system(command)", "4 info shell-injection"],
  [
    "import os\ndef f(action: Literal['start', 'stop']):\n    os.system(f'service {action}')",
    "3 info shell-injection",
  ],
  [`${model}    os.system(f'sleep {job.name}')`, "7 error shell-injection"],
  [
    "from django import shortcuts, urls\ndef own(to):\n    urls.resolve(to.split('?')[0])\n    return to\ndef view(request):\n    shortcuts.redirect(own(request.GET['next']))",
    "6 info open-redirect",
  ],
  [
    "def add(row):\n    db.one('INSERT INTO t ({}) VALUES ({})'.format(row[0], '%s'), row[1])",
    "2 info sql-injection",
  ],
  [
    "def find(name):\n    db.one(f\"SELECT * FROM t WHERE n = '{name}' AND a = %s\", [1])",
    "2 warning sql-injection",
  ],
  ["import hashlib\ndef is_pwned(password):\n    hashlib.sha1(password)", "3 info weak-hash"],
  [`${helped}redirect(sanitize_next(request.args['a']))`, "4 info open-redirect"],
  [`${helped}redirect(unsafe_next(request.args['a']))`, "4 error open-redirect"],
  [`${stored}if not ok:\n    redirect(to)`, "5 error open-redirect"],
  [`${stored}if staff:\n    ok = True\nif ok:\n    redirect(to)`, "7 error open-redirect"],
  [`${stored}to = request.args['b']\nif ok:\n    redirect(to)`, "6 error open-redirect"],
  [`${stored}ok\nredirect(to)`, "5 error open-redirect"],
  ["open(f'/tmp/job-{key.hex}.tar', 'wb')", "1 info fixed-temp-path"],
  ["import pathlib\nroots = (pathlib.Path('/tmp'), home)", "2 info fixed-temp-path"],
  ["import pathlib\n(pathlib.Path('/tmp') / 'a.csv').touch()", "2 warning fixed-temp-path"],
  ["eval(input(), {'__builtins__': None})", "1 error code-injection"],
  ["import shutil\nshutil.unpack_archive(str(self.zip), a)", "2 info unsafe-extraction"],
  ["import shutil\nshutil.unpack_archive(gzip_path, a)", "2 warning unsafe-extraction"],
  ["import markupsafe\nmarkupsafe.Markup(f'<b>{plugin.name}</b>')", "2 info markup-injection"],
  ["import markupsafe\nmarkupsafe.Markup(f'<b>{row.email.id}</b>')", "2 info markup-injection"],
  ["import flask\napp.run(debug=True)", "2 warning flask-debug"],
  ["import flask\napp.run('127.0.0.1', debug=True)", "2 warning flask-debug"],
  ["import flask\napp.run(host=config.host, debug=True)", "2 error flask-debug"],
  ["connect(host='localhost', user='shop', password='shop')", "1 info hardcoded-secret"],
  ["connect(host='db.shop.org', user='shop', password='shop')", "1 warning hardcoded-secret"],
  ["connect(host='localhost', user='shop', password='hunter2')", "1 warning hardcoded-secret"],
  [`${routed("<path:name>")}    open(name)`, "4 error path-traversal"],
  [`${routed("<path:name>")}    open(re.sub('[^a-z./]', '', name))`, "4 error path-traversal"],
  [`${routed("<path:name>")}    open(re.sub('[^a-z]', '', name, 1))`, "4 error path-traversal"],
  [
    "import os\nclass Theme(Enum): pass\n@app.get('/')\ndef view(theme: Theme | str):\n    os.system(f'draw {theme}')",
    "5 error shell-injection",
  ],
  [matched("re.match('[a-z]+', a)", "os.system('git log ' + a)"), "6 error shell-injection"],
  [matched("NAME.match(a)", "os.system('git log ' + a)"), "6 error shell-injection"],
  [matched("re.fullmatch('[^@]+@.+', a)", "os.system('mail ' + a)"), "6 error shell-injection"],
  [matched("re.match('https?://', a)", "requests.get(a, timeout=1)"), "6 error request-forgery"],
  [
    "class Page(Base):\n    def get(self):\n        open(self.get_argument('a'))",
    "3 error path-traversal",
  ],
  [
    "import os\n@app.get('/')\ndef view(a: str = Query(pattern='^.+$')):\n    os.system('git log ' + a)",
    "4 error shell-injection",
  ],
  [
    "class Job(BaseModel):\n    a: str = Field(pattern='^[a-z]+$')\n@app.post('/')\ndef view(job: Job):\n    open(job.a)",
    "5 info path-traversal",
  ],
  [
    "class Job(BaseModel):\n    a: str = Field(pattern='^/.+')\n@app.post('/')\ndef view(job: Job):\n    open(job.a)",
    "5 error path-traversal",
  ],
  [view("'{}?a={}'.format(request.GET['a'], 1)"), "4 error open-redirect"],
  ["def f(store):\n    eval(store.get_setting('a'))", "2 info code-injection"],
  [
    "def f(year):\n    db.execute(f'SELECT * FROM t WHERE y = {year}')\nf(today().year)",
    "2 info sql-injection",
  ],
  [
    "from django.shortcuts import redirect\ndef show(request, to):\n    return redirect(to.strip())",
    "3 error open-redirect",
  ],
  ["db.execute('SELECT * FROM t WHERE id = ' + str(db.one().id))", "1 info sql-injection"],
  [`db.execute("SELECT * FROM t WHERE n = '" + db.one().name + "'")`, "1 warning sql-injection"],
  [`${contained}pass\n    open(path)`, "7 error path-traversal"],
])("%j gives %s", (code, finding) => expect(project(code)).toEqual([finding]));

test.each([
  ["shop/settings/ci.py", "info"],
  ["shop/test_settings.py", undefined],
  ["shop/settings_dev.py", "info"],
  ["examples/shop.py", "info"],
  ["shop/settings/production.py", "warning"],
  ["shop/devices.py", "warning"],
  ["devel/shop/settings.py", "info"],
  ["devices/settings.py", "warning"],
])("a secret key in %s is a finding of severity %s", async (file, severity) => {
  const validator = await createValidator({ packs: [security], profile: "project" });
  expect(validator.check("SECRET_KEY = 'hunter2'", { file }).diagnostics[0]?.severity).toBe(
    severity,
  );
});

test.each([
  `def f(a):\n    db.execute("SELECT * FROM t WHERE n = '%s'" % a.replace("'", "''"))`,
  "from django.shortcuts import redirect\ndef done(request, row):\n    return redirect(row)\ndone(a, b)",
  "def view(request):\n    open('files/' + request.FILES['a'].name)",
  "import os\ndef f(a):\n    os.system('kill %d' % a)",
  `${model}    os.system(f'sleep {job.wait}')`,
  `${stored}if ok:\n    redirect(to)`,
  `${stored}if not ok:\n    to = '/'\nredirect(to)`,
  "import django.http\ndef send(request, file: Stored):\n    return FileResponse(open(file.path))",
  "def view(request):\n    open(request.data['a'].temporary_file_path())",
  "from flask import request\nn = request.args.get('n', 1, type=int)\ndb.execute(f'SELECT * FROM t LIMIT {n}')",
  "import os, sys\nos.system('iconv -f ' + sys.stdin.encoding)",
  "def f(a):\n    b = {'n': a}\n    db.execute(f\"INSERT INTO t ({','.join(b.keys())}) VALUES (:n)\", b)",
  `${routed("picture")}    open(name)`,
  `${routed("<path:name>")}    open(user.picture)`,
  `${routed("<path:name>")}    open(re.sub(r'[^\\w-]+', '_', name))`,
  `${contained}return\n    open(path)`,
  `${contained}pass\n    else:\n        open(path)`,
  "FORM_ACCESS_KEY = 'form_access'",
  view("'%s%s#%s' % (reverse('a'), page(), request.GET['a'])"),
  "from django.shortcuts import redirect\n@load_draft\ndef show(request, draft):\n    return redirect(draft.address())",
  view("'{}?a={}'.format(home(), request.GET['a'])"),
  view("'%s?a=%s' % (home(), request.GET['a'])"),
  "import os\n@app.get('/')\ndef view(a: str = Query(pattern='^[a-z0-9]+$')):\n    os.system('git log ' + a)",
  "class Command(Base):\n    def run(self):\n        open(self.get_arguments()[0])",
  matched("re.match(r'[a-z]+\\Z', a)", "os.system('git log ' + a)"),
  matched("NAME.fullmatch(a)", "os.system('git log ' + a)"),
  matched("re.match(r'https://shop\\.org/', a)", "requests.get(a, timeout=1)"),
  "import os\nclass Theme(str, Enum): pass\n@app.get('/')\ndef view(theme: Optional[Theme]):\n    os.system(f'draw {theme.value}')",
  "from flask import redirect, request\nredirect(url_for_page(request.args['a']))",
  formField("IntegerField()"),
  removing("@app.route('/<uuid:a>/<b>')"),
  removing("@app.route('/<int(min=1):a>/<b>')"),
  removing("@app.get('/{a:int}/{b}')"),
  whenPresent("to"),
])("%j gives nothing", (code) => expect(project(code)).toEqual([]));

test.each([
  ["key = 'KEY'", "warning"],
  ["assert hide('KEY') == '***'", "info"],
  ["parse('git://KEY@example.org')", "info"],
  [`key = 'ghp_${"mockToken".repeat(4)}'`, "info"],
])("in a test, an issued key in %j is a finding of severity %s", async (code, severity) => {
  const validator = await createValidator({ packs: [security], profile: "project" });
  const withKey = code.replace("KEY", `ghp_${"a1B2".repeat(9)}`);
  expect(validator.check(withKey, { file: "test_a.py" }).diagnostics[0]?.severity).toBe(severity);
});

test("a query of 200 optional clauses passes, and one endless trace does not", () => {
  const clauses = '    if c.x:\n        q += " and a"\n    c.execute(q)\n'.repeat(200);
  expect(project(`def f(c):\n    q = "select 1"\n${clauses}`)).toEqual([]);
  const endless = `import os\nl = []\n${"l.append(l)\n".repeat(15_000)}os.system(l)`;
  expect(project(endless)).toContain("1 error shell-injection");
});

describe("analysis", () => {
  test.each([
    "plt.title('Ratio of costs by os')  # not eval",
    "result = df['open'] + df.open",
    "import re\nre.compile('a')\ndf.eval('a + b')\nmodel.compile()\nbuffer.write('a')",
    "def input(name):\n    return name\nresult = input('a')",
    "totals[key] += 1\nfor a, b in zip(c, d): pass\nelse: result = bytes(1)",
    "import functools\n@functools.cache\ndef f(): pass\nclass A: pass\nresult = f'{A!r:>9}'",
    "match df.shape:\n    case (0, _): result = None",
    "import random, hashlib\ntoken = random.random()\nassert token\nresult = hashlib.md5(b'a')",
    "result = pd.read_csv('sales.csv')",
  ])("passes %j", (code) => expect(analysis(code)).toEqual([]));

  test.each([
    ["x = 1\nfrom os import system as s\ns('ls')", "2 error forbidden-import"],
    ["run = eval\nrun(x)", "2 error forbidden-call"],
    ["result = pd.io.common.os", "1 error forbidden-import"],
    ["result = *eval(x), 1", "1 error forbidden-call"],
    ["print(f'{eval(x):=^9}')", "1 error forbidden-call"],
    ["x = 1\r\neval(x)  # pyvet: ignore[security]\r\n", "2 error forbidden-call"],
    ["import sklearn\nresult = 1", "1 warning forbidden-import"],
    ["x = 1", "1 warning no-output"],
  ])("%j gives %s", (code, finding) => expect(analysis(code)).toEqual([finding]));

  test.each(
    "exec eval compile __import__ input breakpoint globals locals setattr delattr".split(" "),
  )("refuses %s()", (name) => expect(analysis(`${name}(x)`)).toEqual(["1 error forbidden-call"]));

  test.each(
    `os subprocess sys shutil pathlib pickle shelve socket requests urllib http ftplib smtplib
     telnetlib ctypes multiprocessing threading importlib`.split(/\s+/),
  )("refuses import %s", (name) => {
    expect(analysis(`import ${name}\nresult = 1`)).toEqual(["1 error forbidden-import"]);
  });

  test("a setting allows a module", async () => {
    const rules = { "security/forbidden-import": { options: { allow: ["sklearn", "os"] } } };
    const check = await checker({ profile: "analysis", rules });
    expect(check("import os, sklearn.svm, sys\nresult = 1")).toEqual(["1 error forbidden-import"]);
  });

  test("strict refuses files and getattr, and turns on no project rule", async () => {
    const rules = { security: { options: { strict: true } } };
    const check = await checker({ profile: "analysis", rules });
    expect(check("pd.read_pickle('a')\nopen('b', 'w')\ngetattr(df, 'c')")).toEqual([
      "1 error forbidden-file-access",
      "2 error forbidden-open",
      "3 error forbidden-getattr",
    ]);
  });

  const answers = sharedData("model-written/ds1000.jsonl.gz");
  test.skipIf(!answers)(
    "refuses under 0.5% of right answers for what is not listed",
    () => {
      const problems = gunzipSync(readFileSync(answers))
        .toString()
        .trim()
        .split("\n")
        .map(JSON.parse);
      const programs = problems.flatMap(({ answers, code_context }) => {
        const [, around] = /^exec_context = r?"""(.*?)"""$/ms.exec(code_context);
        const right = answers.filter(({ outcome }) => outcome === "pass");
        return right.map(({ code }) => around.replace("[insert]", () => code));
      });
      const isUnlisted = (finding) => / error (?!forbidden-(call|import))/.test(finding);
      const refused = programs.filter((code) => analysis(code).some(isUnlisted));
      expect(programs.length).toBeGreaterThan(100);
      expect(refused.length / programs.length).toBeLessThan(0.005);
    },
    60_000,
  );
});

describe("notebook", () => {
  const ordinary =
    "import os, pickle, anything\nopen(name)\ngetattr(a, b).__mro__\neval(a, locals())";

  test("refuses nothing, whatever a config allows besides", async () => {
    const rules = { "security/forbidden-import": { options: { allow: ["sklearn"] } } };
    expect((await checker({ profile: "notebook" }))(ordinary)).toEqual([]);
    expect((await checker({ profile: "notebook", rules }))(ordinary)).toEqual([]);
  });

  test.each([
    [{ "security/forbidden-import": { options: { forbid: ["os"] } } }, "import os, sys", "import"],
    [{ "security/forbidden-import": "error" }, "import json, os", "import"],
    [{ security: { options: { calls: ["eval"] } } }, "%time eval(a)  # pyvet: ignore", "call"],
    [{ security: { options: { strict: true } } }, "import pathlib", "import"],
    [{ security: { options: { strict: true } } }, "%%writefile a.txt\nb", "open"],
    [{ security: { options: { strict: true } } }, "getattr(a, 'b')", "getattr"],
  ])("the setting %j refuses %j", async (rules, code, rule) => {
    const check = await checker({ profile: "notebook", rules });
    expect(check(code)).toEqual([`1 error forbidden-${rule}`]);
  });
});

test("a severity for forbidden-import refuses an unlisted module that is installed", async () => {
  const rules = { "security/forbidden-import": "error" };
  const validator = await createValidator({ packs: [security], profile: "analysis", rules });
  expect(validator.check("import glob", { context: { modules: ["glob"] } }).valid).toBe(false);
});

test("a project may import and open anything", () => {
  expect(project("import os, pickle, anything\nopen(name)\ngetattr(a, b)\nassert a")).toEqual([]);
});

test("with no profile, the rules of both are on", async () => {
  const check = await checker({});
  expect(check("import os\nos.system(a)")).toEqual([
    "1 error forbidden-import",
    "2 error shell-injection",
  ]);
});

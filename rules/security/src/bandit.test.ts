import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createValidator } from "@pyvet/core";
import { devProgram } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { security } from "./index.js";

const bandit = (args, input) =>
  spawnSync(devProgram("lint", "bandit"), args, { input, encoding: "utf8" }).stdout;

const manual = readFileSync(new URL("../../../docs/bandit.md", import.meta.url), "utf8");
/** From the manual's table, the rule that covers each of bandit's ids. */
const ruleOf = new Map(
  [...manual.matchAll(/^\| (B\d.*?) \| (?:`(.*?)`|none) \|/gm)].flatMap(([, ids, rule]) =>
    ids.split(", ").map((id) => [id, rule]),
  ),
);

const imports = `
import crypt, ftplib, hashlib, logging.config, marshal, os, pickle, random, ssl, subprocess, sys
import tarfile, telnetlib, tempfile, urllib.request, xml.dom.expatbuilder, xml.dom.minidom
import xml.dom.pulldom, xml.etree.cElementTree, xml.etree.ElementTree, xml.sax.expatreader
import flask, jinja2, mako.template, markupsafe, paramiko, pysnmp.hlapi, requests, torch, yaml
from Crypto.Cipher import DES
from Crypto.Hash import MD5
from Crypto.PublicKey import RSA
from cryptography.hazmat.primitives.ciphers import modes
from django.db.models.expressions import RawSQL
from django.utils.safestring import mark_safe
from transformers import AutoModel`;

const faults = `
B101 assert a
B102 exec(a)
B103 os.chmod(a, 0o777)
B104 listen("0.0.0.0")
B105 password = "hunter2"
B106 connect(password="hunter2")
B107 def login(password="hunter2"): pass
B108 open("/tmp/a")
B113 requests.get(a)
B201 app.run(debug=True)
B202 tarfile.open(a).extractall()
B301 pickle.loads(a)
B302 marshal.loads(a)
B303 MD5.new()
B304 DES.new(a)
B305 modes.ECB()
B306 tempfile.mktemp()
B307 eval(a)
B308 mark_safe(a)
B310 urllib.request.urlopen(a)
B311 nonce = random.random()
B312 telnetlib.Telnet(a)
B313 xml.etree.cElementTree.parse(a)
B314 xml.etree.ElementTree.parse(a)
B315 xml.sax.expatreader.create_parser()
B316 xml.dom.expatbuilder.parse(a)
B317 xml.sax.parse(a)
B318 xml.dom.minidom.parse(a)
B319 xml.dom.pulldom.parse(a)
B321 ftplib.FTP(a)
B323 ssl._create_unverified_context()
B324 hashlib.md5(a)
B324 crypt.crypt(a, crypt.METHOD_MD5)
B501 requests.get(a, verify=False, timeout=1)
B502 connect(ssl_version=ssl.PROTOCOL_SSLv3)
B503 def connect(version=ssl.PROTOCOL_SSLv3): pass
B504 ssl.wrap_socket(a)
B505 RSA.generate(1024)
B506 yaml.load(a)
B507 client.set_missing_host_key_policy(paramiko.AutoAddPolicy)
B508 pysnmp.hlapi.CommunityData(a, mpModel=0)
B509 pysnmp.hlapi.UsmUserData(a)
B601 client.exec_command(a)
B602 subprocess.run(a, shell=True)
B603 subprocess.run(sys.argv[1:])
B604 start(a, shell=True)
B605 os.system(a)
B606 os.execv(sys.argv[1], a)
B608 cursor.execute("SELECT a FROM b WHERE c = %s" % a)
B609 os.system("/bin/chmod 600 *")
B610 rows.extra(where=["a = %s" % a])
B611 RawSQL("a = %s" % a, [])
B612 logging.config.listen(1)
B614 torch.load(a)
B615 AutoModel.from_pretrained("a/b")
B701 jinja2.Environment()
B702 mako.template.Template(a)
B703 mark_safe(f"<b>{a}</b>")
B704 markupsafe.Markup(a)`;

const sound = `
os.chmod(a, 0o600)
requests.get(a, timeout=1)
tarfile.open(a).extractall(filter="data")
hashlib.md5(a, usedforsecurity=False), hashlib.sha256(a)
RSA.generate(2048)
yaml.load(a, Loader=yaml.SafeLoader)
cursor.execute("SELECT a FROM b WHERE c = %s", (a,))
torch.load(a, weights_only=True)
jinja2.Environment(autoescape=True)
markupsafe.Markup("<b>")
password = os.environ["PASSWORD"]`;

test("bandit and the pack agree on a fault of each kind, and on sound code", async () => {
  const rows = faults
    .trim()
    .split("\n")
    .map((row) => [row.slice(0, 4), row.slice(5)]);
  const code = `${imports}\n${rows.map(([, line]) => line).join("\n")}${sound}\n`;
  const first = imports.split("\n").length + 1;
  const rules = { "security/assert-used": "on" };
  const validator = await createValidator({ packs: [security], profile: "project", rules });
  const ours = validator.check(code).diagnostics.map(({ line, rule }) => [line, rule]);
  const { results } = JSON.parse(bandit(["-q", "-f", "json", "-"], code));
  const theirs = results.map(({ line_number, test_id }) => [line_number, test_id]);
  rows.forEach(([id, line], index) => {
    expect.soft(theirs, line).toContainEqual([first + index, id]);
    expect.soft(ours, line).toContainEqual([first + index, `security/${ruleOf.get(id)}`]);
  });
  expect([...ours, ...theirs].filter(([line]) => line >= first + rows.length)).toEqual([]);
}, 60_000);

test("the manual's table has each of bandit's ids", () => {
  const ids = [...bandit(["--help"]).matchAll(/^\s+(B\d{3})\s/gm)].map(([, id]) => id);
  expect([...ruleOf.keys()].sort()).toEqual(ids.sort());
}, 60_000);

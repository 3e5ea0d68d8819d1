import { defineRule, methodName, nameOf, type PythonModule, type SyntaxNode } from "@pyvet/core";
import { isSample } from "./samples.js";

const issuedKey =
  /\b(AKIA[0-9A-Z]{16}\b|gh[pousr]_[A-Za-z0-9]{36}|xox[abp]-\d[\w-]{20}|sk_live_\w{20}|sk-[\w-]{8,80}[A-Z]\w{24}|AIza[\w-]{35}|github_pat_\w{60}|glpat-[\w-]{20}|hf_[A-Za-z]{34}\b|npm_[A-Za-z0-9]{36}|pypi-AgE[\w-]{50}|SG\.[\w-]{22}\.[\w-]{43})|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(\\n|\s)+[\w+/]{20}/;
const login = /\w:\/\/([\w.-]{1,64}):([^\s:@/{}$%<*]{6,128})@([\w.-]{0,255})/;
const remoteHost = /^(?!127\.)[\w-]+\./;
const placeholder = /^\W*$|^<.*>$|^\[.*\]$|\$\{|\{\w*\}|%s|^x+$|^your[ _-]|^[A-Z]+(_[A-Z]+)+$/s;

/** What people write where a real secret would go. */
const dummy =
  /(^|[^a-z])(fake\w*|dummy\w*|demo|example|sample|test(ing)?|mock|placeholder|redacted|insecure|unused|change[ _-]?(me|this)|not[ _-]?(set|used|needed)|x{4,}|todo)([^a-z]|$)|^(my_?)?(pass(w(or)?d)?|secret|token|none|null|empty|true|false)\d?$/i;
/** Words that stand for having no value yet, or for how to come by one. */
const marker = /^(invalid|unknown|unset|undefined|missing|generate|auto|random|prompt|ask)$/i;
/** A dotted name, an address or a sentence says where a secret is, or what to do about one. */
const reference =
  /^[a-z_]+(\.[A-Za-z_]+){2,}$|^\w+(\.\w+)+:[A-Za-z_]+$|^(https?:\/)?\/[\w.-]+(:\d+)?\/|^[A-Z]\w*( \S+)+[.:?!] ?$/;
/** A rate, a span of time or a page is a setting of the feature that the name stands for. */
const featureSetting =
  /^\d+ ?(\/|per ) ?\d* ?([smhd]|(sec(ond)?|min(ute)?|hour|day|week|month|year)s?)\b|^\d{1,4} ?([smhd]|(second|minute|hour|day)s?)$|^[\w./-]+\.(html?|j2|jinja2?)$/;
/** As in a regular expression, which says what a token looks like. */
const characterRange = /\[\^?(a-z|A-Z|0-9)/;
/** The name of something that a user does, such as `reset_password`. */
const action = /(^|_)(reset|change|forgot(ten)?|recover|show|hide|enter|require)_pass[a-z]+$/;

/** A word of a file's, a class's or a function's name that marks settings which no real service uses. */
const rehearsal =
  /(^|_)((quick|run|smoke|unit)?test(s|ing)?|ci|dev(el(op(ment)?)?)?|local|debug|demo|example|sample|fake|mock|dummy|fixtures?|factories|seeds?|noxfile)(_|$)/;
const rehearsalFolder = /(^|\/)(\.?ci|dev(el(opment)?|project|[_-]\w+)?)\//;
/** What servers are installed with, and so everyone knows. */
const factorySetting = /^(guest|anonymous@?|postgres|minioadmin)$/;

const inWords = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/[-.]/g, "_")
    .toLowerCase();

/** Whether a string is there for development or for a test, outside the tests themselves. */
function isRehearsal(string: SyntaxNode): boolean {
  for (let at = string; at.parent; at = at.parent) {
    const { kind } = at.parent;
    if (kind === "assert_statement") return true;
    const name = kind.endsWith("_definition") ? at.parent.field("name")?.text : undefined;
    if (name && rehearsal.test(inWords(name))) return true;
    const condition = at.fieldName === "consequence" ? at.parent.field("condition") : undefined;
    if (/^[\w.]*\b(debug|testing)$/i.test(condition?.text ?? "")) return true;
  }
  return false;
}

/** Whether a text holds a URL with a password that could be a real one. */
function hasLogin(text: string): boolean {
  const [, user, password = "", host = ""] = login.exec(text) ?? [];
  return password !== "" && password !== user && !dummy.test(password) && !dummy.test(host);
}

/** Whether a password stands beside a user of the same name, and a host that is this machine. */
function isLocalLogin({ parent }: SyntaxNode, value: string): boolean {
  const settings = parent?.parent?.namedChildren ?? [];
  const has = (name: RegExp, test: (text: string) => boolean): boolean =>
    settings.some(
      (one) => name.test(one.firstChild?.text ?? "") && test(one.field("value")?.text ?? ""),
    );
  return (
    has(/user/i, (text) => text.slice(1, -1) === value) &&
    has(/host/i, (text) => /^.(localhost|127\.0\.0\.1).$/.test(text))
  );
}

/** Whether a value that has a secret's name also has the form of one. */
function isCredential(ending: string, label: SyntaxNode, name: string, value: string): boolean {
  if (factorySetting.test(value) || marker.test(value)) return false;
  if (/^(dev|test|demo|dummy|fake|example)_/.test(inWords(name))) return false;
  if (action.test(inWords(name)) && !/\d/.test(value)) return false;
  // Many services hand out keys that only name an app, and mark the secret ones.
  if (/^api_?key$/.test(ending)) return /^(sk|secret)[-_]/.test(value);
  if (ending === "token") return /^\S*\d\S*$/.test(value) && /[a-z]/i.test(value);
  // A stored record may hold a marker in place of a password, as in `user.password == "LDAP"`.
  const isOfRecord =
    label.kind === "attribute" && !/request|form|auth|cred|login|args/i.test(label.text);
  const isCompared = label.parent?.kind === "comparison_operator";
  if (isOfRecord && isCompared && /^[A-Z]+$/.test(value)) return false;
  // A table that maps one plain word to another holds labels or kinds.
  if (label.parent?.kind === "argument_list" && value.endsWith(`_${name}`)) return false;
  const isKey = label.kind === "string" || label.kind === "subscript";
  const isLabel =
    (/^[a-z_-]+$/.test(name) && /^[a-z_-]+$|^[a-z_-]+ [a-z_ ',.-]+$/i.test(value)) ||
    value.endsWith(`:${name}`);
  return !(isKey && label.parent?.kind !== "argument_list" && isLabel);
}

/** Whether a string is the value of an enum's member, which names a case and guards nothing. */
function isEnumValue({ parent }: SyntaxNode): boolean {
  const owner = parent?.closest("class_definition", "function_definition");
  return /(Enum|Choices)\b/.test(owner?.field("superclasses")?.text ?? "");
}

const lookUps = ["get", "getenv", "setdefault"];

/** The node that names what a string is assigned to, passed as or compared with. */
function labelOf(string: SyntaxNode): SyntaxNode | undefined {
  const { parent, fieldName } = string;
  switch (parent?.kind) {
    case "assignment":
      return fieldName === "right" ? parent.field("left") : undefined;
    case "keyword_argument":
    case "default_parameter":
    case "typed_default_parameter":
      return fieldName === "value" ? parent.field("name") : undefined;
    case "pair":
      return fieldName === "value" ? parent.field("key") : undefined;
    case "comparison_operator":
      if (!/^[=!]=$/.test(parent.field("operators")?.kind ?? "")) return undefined;
      return parent.namedChildren.find((other) => other !== string);
    case "argument_list": {
      if (!lookUps.includes(methodName(parent.parent ?? parent) ?? "")) return undefined;
      const [key, fallback] = parent.namedChildren;
      return fallback === string && key?.kind === "string" ? key : undefined;
    }
    default:
      return undefined;
  }
}

function nameIn(module: PythonModule, label: SyntaxNode): string | undefined {
  const name = label.kind === "identifier" ? label : label.field("attribute");
  return name ? nameOf(name) : module.stringValue(label.field("subscript") ?? label);
}

export const hardcodedSecret = defineRule({
  id: "hardcoded-secret",
  severity: "warning",
  metadata: { cwe: 798 },
  codes: {
    ruff: [
      "S105",
      "S106",
      "S107",
      "hardcoded-password-string",
      "hardcoded-password-func-arg",
      "hardcoded-password-default",
    ],
    bandit: `B105 hardcoded_password_string B106 hardcoded_password_funcarg B107
      hardcoded_password_default`.split(/\s+/),
  },
  description:
    "A key or a password in the code. It is a note in settings for development, and where the value may well be public or a label.",
  message: "This string holds a key or a password, which anyone with the code can read.",
  note: "Read it from the environment or a secret store, and replace the one that is here.",
  options: {
    names: {
      default: [
        "password",
        "passwd",
        "passphrase",
        "pwd",
        "secret",
        "token",
        "api_key",
        "apikey",
        "secret_key",
        "access_key",
        "private_key",
      ],
      description: "How the names of secrets end.",
    },
  },
  check({ module, file, context, options, report }) {
    const guardsNothing =
      isSample(file) ||
      rehearsalFolder.test(file) ||
      rehearsal.test(inWords(file.split("/").at(-1) ?? ""));
    const severityAt = (node: SyntaxNode): "info" | undefined =>
      guardsNothing || isRehearsal(node) ? "info" : undefined;
    // What authors publish is nearly always a default, an example or a client's public key.
    const { isPublished } = context;
    const lastWords = options.names.map((name) => name.slice(name.lastIndexOf("_") + 1));
    for (const node of module.nodesOfKind("string")) {
      const key = node.end - node.start > 16 ? issuedKey.exec(node.text)?.[0] : undefined;
      // Tests make their own certificates, but a key that a service issued is real wherever it is.
      if (key && !/EXAMPLE|[xX]{8}|0{8}/.test(key) && !(context.isTest && key.startsWith("-"))) {
        // A test of code that parses or hides keys makes one up.
        const isInput =
          node.closest("assert_statement") ||
          !module.stringValue(node)?.startsWith(key) ||
          /mock|fake|dummy/i.test(key);
        const isMadeUp = context.isTest
          ? isInput || isPublished
          : (key.startsWith("-") && guardsNothing) || (key.startsWith("AIza") && isPublished);
        report(node, { severity: isMadeUp ? "info" : undefined });
        continue;
      }
      if (key || context.isTest || node.parent?.kind === "expression_statement") continue;
      if (node.end - node.start > 16 && hasLogin(node.text)) {
        const isDefault = isPublished && !remoteHost.test(login.exec(node.text)?.[3] ?? "");
        report(node, { severity: isDefault ? "info" : severityAt(node) });
        continue;
      }
      const label = labelOf(node);
      const name = label && nameIn(module, label);
      const lower = name?.toLowerCase() ?? "";
      if (!label || !name || !lastWords.some((word) => lower.endsWith(word))) continue;
      const words = `_${inWords(name)}`;
      const ending = options.names.find((item) => words.endsWith(`_${item}`));
      const value = ending && module.stringValue(node);
      if (!ending || !value || placeholder.test(value)) continue;
      const spelled = value.toLowerCase().replace(/[-.]/g, "_");
      if (words.endsWith(spelled) || (spelled.includes("_") && words.includes(spelled))) continue;
      // `API_KEY_SECRET_KEY = "shop_api_key"` says under which name a secret is stored.
      const subject = words.slice(0, -ending.length - 1);
      const isOfSecret = options.names.some((item) => subject.endsWith(`_${item}`));
      if (isOfSecret && `_${value}`.endsWith(subject)) continue;
      if (value.length < 3 || dummy.test(value) || reference.test(value)) continue;
      if (featureSetting.test(value) || characterRange.test(value) || isEnumValue(node)) continue;
      // To a parser or a language model, a token is a short word.
      if (
        ending === "token" &&
        value.length < 16 &&
        !(value.length > 5 && /^\w.*\d|^\d/.test(value))
      )
        continue;
      // A key that signs sessions does harm even as a default, and so does a password that lets one in.
      const opensDoor = ending === "secret_key" || label.parent?.kind === "comparison_operator";
      const isSecret = isCredential(ending, label, name, value) && (opensDoor || !isPublished);
      report(node, {
        message: `${name} has a fixed value, which anyone with the code can read.`,
        severity: isSecret && !isLocalLogin(node, value) ? severityAt(node) : "info",
      });
    }
  },
  tests: {
    valid: [
      "import os\npassword = os.environ['PASSWORD']",
      "password = ''\napi_key = '<your key>'\nPASSWORD = 'password'",
      "MSG_USER_AUTH_TOKEN = 'user-auth-token'\nHEADER_API_KEY = 'Api-Key'",
      "API_KEY_SECRET_KEY = 'shop_api_key'\ntoken = ';base64,'",
      "URL_TOKEN = 'https://shop.org:3000/get-token'",
      "eos_token = '</s>'\nif token == 'lambda': pass",
      "password_prompt = 'Password: '\nurl = f'postgres://app:{password}@db/app'",
      "token = 'fake-super-secret-token'\nurl = 'postgres://postgres:postgres@localhost/db'",
      "RESET_PASSWORD = 'Choose a new password.'\nGET_TOKEN = 'https://example.org/oauth/token'",
      "limits = {'reset_password': '20/m/ip,5/m/key', 'api_token': '100 per 2 hours'}",
      "pages = {'new_password': 'account/new.html'}\nlifetimes = {'password': '90 days'}",
      "class Reason(enum.Enum):\n    WeakPassword = 'password too weak'",
      "TOKEN = '[a-zA-Z_][a-zA-Z0-9_-]*'",
      "commands = {'pwd': 'shop.shell:Commands'}",
      { code: "login(user='ann', password='hunter2')", file: "test_login.py" },
    ],
    invalid: [
      "DB_PASSWORD = 'hunter2'",
      "DB_PASSWORD = '20/mXq7+Lp'",
      "connect(user='app', password='hunter2')",
      "def login(apiKey='8f14e45fceea167a'): ...",
      "if user.password == 'letmein': pass",
      "app.config['SECRET_KEY'] = 'dev'",
      "settings = {'auth-token': 'b2c3d4e5f6'}",
      "import os\nos.getenv('SECRET_KEY', 'fallback')",
      "url = 'postgres://app:hunter2@db/app'",
    ],
  },
});

import { argumentsOf, defineRule, nameOf, type SyntaxNode } from "@pyvet/core";
import { trustsCallers } from "./outside-data.js";
import { isSample } from "./samples.js";

const libraries = ["requests", "httpx", "aiohttp", "urllib3", "boto3", "ssl"];
/** Their members, and those of the objects that they make. */
const clients = libraries.flatMap((name) => [`${name}.*`, `${name}.*().*`]);
const servers = ["uvicorn.run", "uvicorn.Config"];
const switches = /^(verify|verify_ssl|ssl|check_hostname)$/;
const requests = /^(get|post|put|patch|delete|head|request)$/;
const choice = /verif|validat|secure|cert|check_host|(ssl|tls)_?mode/i;

/** A device or a local service makes its own certificate, which no authority can vouch for. */
const ownCertificate = /self.?signed|--insecure|\.set_ciphers\(/i;

const isNamed = (name: SyntaxNode | undefined, names: RegExp): boolean =>
  name !== undefined && names.test(nameOf(name));

/** A client that lets its user turn the check off, as with `if not verify:`, has no fault. */
function isOptional(node: SyntaxNode): boolean {
  // A request may be under any condition. A context is changed under one only to offer a choice.
  const isSetting = node.kind !== "keyword_argument";
  for (let at = node.parent; at && at.kind !== "function_definition"; at = at.parent) {
    const condition =
      at.kind === "conditional_expression" ? at.namedChildren[1] : at.field("condition");
    if (!condition || condition.text.includes("__name__")) continue;
    if (isSetting && !/^hasattr\(ssl\b|^getattr\(ssl\b/.test(condition.text)) return true;
    if (!isSetting && choice.test(condition.text)) return true;
  }
  const name = node.closest("function_definition")?.field("name")?.text ?? "";
  return /insecure|unverified|no_?verif/i.test(name);
}

/** Whether the code is a server's, only reads a certificate, or talks to its own machine. */
function needsNoCheck(node: SyntaxNode): boolean {
  if (/:\/\/(localhost|127\.0\.0\.1)\b/.test(node.closest("call")?.text ?? "")) return true;
  return /CLIENT_AUTH|TLS_SERVER|server_side=True|getpeercert\(/.test(
    node.closest("function_definition")?.text ?? "",
  );
}

/** A mode that is kept under some other name may never reach a connection. */
function isOnlyKept({ parent, text }: SyntaxNode): boolean {
  const name = parent?.field("left") ?? parent?.field("name");
  return text.endsWith("CERT_NONE") && !!name && !/cert_?reqs|verif/i.test(name.text);
}

/** A package's default for a mode may be a server's, for which it is the usual one. */
function isDefaultMode(node: SyntaxNode): boolean {
  const holder = node.closest("parameters", "keyword_argument");
  const isDefault = holder?.kind === "parameters" || holder?.field("name")?.text === "default";
  return isDefault && node.text.endsWith("CERT_NONE");
}

export const unverifiedTls = defineRule({
  id: "unverified-tls",
  severity: "error",
  inTests: "off",
  metadata: { cwe: 295 },
  codes: {
    ruff: [
      "S323",
      "S501",
      "suspicious-unverified-context-usage",
      "request-with-no-cert-validation",
    ],
    bandit: ["B323", "unverified_context", "B501", "request_with_no_cert_validation"],
  },
  description:
    "A client that does not check the server's certificate. It is a note where that is only one of its options.",
  message:
    "The server's certificate is not checked, so anyone on the way can read and change the data.",
  note: "Leave verification on. For a private authority, pass the path of its certificate.",
  fixSafety: "unsafe",
  check(run) {
    const { module, file, context, report, resolves } = run;
    const isForDevices = (): boolean => trustsCallers(run) && ownCertificate.test(module.source);
    const severityAt = (node: SyntaxNode): "info" | undefined =>
      isSample(file) || isOptional(node) || needsNoCheck(node) || isForDevices()
        ? "info"
        : undefined;
    const importsSsl = module.imports.some(({ module: name }) => name === "ssl");
    const checkSwitch = (
      setting: SyntaxNode,
      owner: SyntaxNode | undefined,
      value?: SyntaxNode,
    ): void => {
      if (!value || !module.valuesOf(value).some(({ kind }) => kind === "false")) return;
      const isRequest = isNamed(owner?.field("attribute"), requests);
      if (!isRequest && !(owner && resolves(owner, clients))) return;
      const fix =
        value.kind === "false" ? { start: value.start, end: value.end, text: "True" } : undefined;
      report(setting, { fix, severity: severityAt(setting) });
    };
    for (const node of module.nodesOfKind("keyword_argument")) {
      if (!isNamed(node.field("name"), switches)) continue;
      checkSwitch(node, node.parent?.parent?.field("function"), node.field("value"));
    }
    for (const node of module.nodesOfKind("attribute")) {
      if (node.fieldName === "left" && node.parent && isNamed(node.field("attribute"), switches)) {
        checkSwitch(node.parent, node, node.parent.field("right"));
      }
    }
    if (!importsSsl) return;
    // A server's mode is for its clients' certificates, which few servers ask for.
    const serversModes = run
      .callsTo(servers)
      .flatMap((call) => argumentsOf(call).get("ssl_cert_reqs") ?? [])
      .flatMap((mode) => run.flow.partsOf(mode));
    for (const node of [...module.nodesOfKind("attribute"), ...module.nodesOfKind("identifier")]) {
      if (node.parent?.kind === "comparison_operator" || serversModes.includes(node)) continue;
      if (!resolves(node, ["ssl._create_unverified_context", "ssl.CERT_NONE"])) continue;
      // A variable that may hold it is reported where it is set, and a table of choices picks none.
      const isVariable = module.referenceOf(node)?.bindings.some(({ kind }) => kind !== "import");
      const key = node.parent?.kind === "pair" ? node.parent.field("key") : undefined;
      if (isVariable || (key && !/cert_reqs|verify/i.test(key.text))) continue;
      const isUnsure = isOnlyKept(node) || (context.isPublished && isDefaultMode(node));
      report(node, { severity: isUnsure ? "info" : severityAt(node) });
    }
  },
  tests: {
    valid: [
      "import requests\nrequests.get(url, verify='ca.pem')",
      "archive.check(verify=False)",
      "import ssl, uvicorn\ncert_reqs = ssl.CERT_NONE\nuvicorn.run(app, ssl_cert_reqs=cert_reqs)",
      "import ssl\nif context.verify_mode == ssl.CERT_NONE: pass",
    ],
    invalid: [
      {
        code: "import requests\nrequests.get(url, verify=False)",
        fixed: "import requests\nrequests.get(url, verify=True)",
      },
      "import requests\nrequests.get(url, ｖｅｒｉｆｙ=False)",
      "session.ｇｅｔ(url, verify=False)",
      "import requests\nsession = requests.Session()\nsession.ｖｅｒｉｆｙ = False",
      "import httpx\ncheck = False\nhttpx.Client(verify=check)",
      "import requests\nwith requests.Session() as session:\n    session.verify = False",
      "import ssl\nssl._create_default_https_context = ssl._create_unverified_context",
      "import ssl\ncontext.verify_mode = ssl.CERT_NONE",
      "import ssl, uvicorn\nuvicorn.run(App(Redis(ssl_cert_reqs=ssl.CERT_NONE)))",
    ],
  },
});

import { argumentsOf, defineRule, type RuleRun, type SyntaxNode } from "@pyvet/core";
import { usesNetwork } from "./outside-data.js";

const hashes = [
  ...["hashlib.md4", "hashlib.md5", "hashlib.sha1"],
  ...["Crypto*.Hash.MD*.new", "Crypto*.Hash.SHA.new", "Crypto*.Hash.SHA1.new"],
  ...["cryptography.*.hashes.MD5", "cryptography.*.hashes.SHA1"],
];
const password = /passw|pwd|credential/i;
const madeSecret = /passw|pwd|secret|token(?![a-z])|api_?key|session_?id/i;
const protocol = /digest_?(auth|md5)|scram|sasl|ntlm|challenge|handshake|nonce|realm|pwned/i;
const server = /^(flask|django|fastapi|starlette|sqlite3|sqlalchemy|psycopg2?|pymysql)\b/;

/** Whether a hash is made of a password, or is itself a token, and is no mere key or checksum. */
function guards(call: SyntaxNode): boolean {
  const statement = call.closest("expression_statement", "return_statement", "comparison_operator");
  const owner = call.closest("function_definition");
  const names = [call.closest("assignment")?.field("left"), owner?.field("name")];
  const updates = owner?.text.match(/\.update\(.*/g) ?? [];
  // With a secret key in it, the hash cannot be guessed, and raw bytes feed a cipher or a protocol.
  if (/secret/i.test(call.text) || call.parent?.field("attribute")?.text === "digest") return false;
  return (
    [(statement ?? call).text, ...updates].some((text) => password.test(text)) ||
    names.some((name) => name && madeSecret.test(name.text))
  );
}

/** A client hashes as its server demands, and so does each side of a standard login. */
function isDictated(run: RuleRun, call: SyntaxNode): boolean {
  if (protocol.test(call.closest("function_definition")?.text ?? "")) return true;
  const mayBeClient = usesNetwork(run) || !!run.context.isPublished;
  return mayBeClient && !run.module.imports.some(({ module }) => server.test(module));
}

function weakCalls({ module, callsTo }: RuleRun): SyntaxNode[] {
  const named = callsTo(["hashlib.new"]).filter((call) => {
    const name = argumentsOf(call).get("name", 0);
    return name && /^(md[245]|sha-?1?)$/i.test(module.stringValue(name) ?? "");
  });
  return [...callsTo(hashes), ...named].filter(
    (call) =>
      argumentsOf(call).get("usedforsecurity")?.kind !== "false" &&
      !/^(digest|block)_size$/.test(call.parent?.field("attribute")?.text ?? ""),
  );
}

export const weakHash = defineRule({
  id: "weak-hash",
  severity: "warning",
  inTests: "off",
  metadata: { cwe: 327 },
  codes: {
    ruff: ["S324", "S303", "hashlib-insecure-hash-function", "suspicious-insecure-hash-usage"],
    bandit: ["B303", "md5", "B324", "hashlib_insecure_functions"],
  },
  description:
    "A hash that can be forged. It is a note unless it protects a password or a token, and no protocol dictates it.",
  message: "This makes a hash that can be forged.",
  note: "Use SHA-256, or hashlib.scrypt for passwords. Where the hash guards nothing, pass usedforsecurity=False.",
  check(run) {
    const ofPasswords = run
      .callsTo(["crypt.crypt", "crypt.mksalt"])
      .filter(({ text }) => /METHOD_(CRYPT|MD5|BLOWFISH)\b/.test(text));
    for (const call of [...weakCalls(run), ...ofPasswords]) {
      run.report(call, {
        message: `${call.field("function")?.text} makes a hash that can be forged.`,
        severity:
          ofPasswords.includes(call) || (guards(call) && !isDictated(run, call))
            ? undefined
            : "info",
      });
    }
  },
  tests: {
    valid: [
      "import hashlib\nhashlib.sha256(data)\nhashlib.new('sha512')",
      "import hashlib\nhashlib.md5(data, usedforsecurity=False)",
      "import hashlib\nsalt = random(hashlib.sha1().digest_size)",
    ],
    invalid: [
      "from hashlib import md5\nmd5(password)",
      "import hashlib\nhashlib.new('SHA1', data)",
      "from cryptography.hazmat.primitives import hashes\nhashes.MD5()",
    ],
  },
});

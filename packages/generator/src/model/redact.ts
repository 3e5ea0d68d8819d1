const secretName = /(API_?KEY|ACCESS_KEY|_TOKEN|_SECRET)$/i;
const keyShapes = /(?<=\bBearer |[?&](?:api[-_]?)?key=)[\w.~+/*-]{8,}|\b(?:sk-|AIza)[\w*-]{12,}/g;
const mark = "[redacted]";

/** Removes `secrets`, and the value of each environment variable that is named like a key. */
export function redact(text: string, secrets: readonly string[] = []): string {
  // Local servers take a plain word as a key, and removing that would damage code.
  const fromEnvironment = keysInEnvironment().filter(
    (key) => key.length >= 16 || /^(?=.*[\d_-]).{8}/.test(key),
  );
  return [...secrets, ...fromEnvironment]
    .map((secret) => secret.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .reduce((clean, secret) => clean.replaceAll(secret, mark), text);
}

/** For a server's messages, where a key that only the provider object knows may be echoed. */
export function redactMessage(text: string, secrets?: readonly string[]): string {
  const short = keysInEnvironment().filter((key) => key.length >= 4);
  return redact(text, secrets)
    .replace(/[^\s"'`:=,;()]*[^\s"'`:=,;().]/g, (word) => (short.includes(word) ? mark : word))
    .replace(keyShapes, mark)
    .replace(/(?<=:\/\/)[^\s/@]+(?=@)/g, mark);
}

function keysInEnvironment(): string[] {
  return Object.entries(process.env).flatMap(([name, value = ""]) =>
    secretName.test(name) ? value.trim() : [],
  );
}

const secretName = /(API_?KEY|ACCESS_KEY|_TOKEN|_SECRET)$/i;
const keyShapes = /(?<=\bBearer |[?&](?:api[-_]?)?key=)[\w.~+/*-]{8,}|\b(?:sk-|AIza)[\w*-]{12,}/g;
const mark = "[redacted]";

/** Removes `secrets`, and the value of each environment variable that is named like a key. */
export function redact(text: string, secrets: readonly string[] = []): string {
  const fromEnvironment = Object.entries(process.env).flatMap(([name, value = ""]) =>
    // Local servers take a plain word as a key, and removing that would damage code.
    secretName.test(name) && (value.length >= 16 || /^(?=.*[\d_-]).{8}/.test(value)) ? [value] : [],
  );
  return [...secrets, ...fromEnvironment]
    .map((secret) => secret.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .reduce((clean, secret) => clean.replaceAll(secret, mark), text);
}

/** For a server's messages, where a key that only the provider object knows may be echoed. */
export function redactMessage(text: string, secrets?: readonly string[]): string {
  return redact(text, secrets)
    .replace(keyShapes, mark)
    .replace(/(?<=:\/\/)[^\s/@]+(?=@)/g, mark);
}

import { RE2JS } from "re2js";

const unicodeClasses: Record<string, string> = {
  d: "\\p{Nd}",
  s: "\\t-\\r\\x{85}\\p{Z}",
  w: "\\p{L}\\p{M}\\p{Nd}\\p{Pc}",
};
/** On ASCII text these mean the same, and they compile many times faster. */
const asciiClasses: Record<string, string> = { d: "[:digit:]", s: "[:space:]", w: "[:word:]" };
const nonAscii = /\P{ASCII}/u;
const classOrEscape = /\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]/gs;

/** Tests text for a match, in time that is linear in the text. */
export function linearRegex(source: string): (text: string) => boolean {
  let forAscii: RE2JS | undefined;
  let forAll: RE2JS | undefined;
  return (text) => {
    if (!forAll && nonAscii.test(text)) forAll = compileLinear(source);
    if (forAll) return forAll.test(text);
    forAscii ??= compileLinear(source, asciiClasses);
    return forAscii.test(text);
  };
}

/** Compiles Rust's syntax with RE2. Throws for a bad expression. */
export function compileLinear(source: string, classes = unicodeClasses): RE2JS {
  return RE2JS.compile(source.replace(classOrEscape, (part) => toRe2(part, classes)));
}

/** Rust's `\d`, `\s` and `\w` cover Unicode, and RE2's only ASCII. */
function toRe2(part: string, classes: Record<string, string>): string {
  if (part.startsWith("[")) {
    const plain = part.replace(/\\.|\[:\^?\w+:\]/gs, "e").slice(1);
    if (/&&|--|~~|\[/.test(plain)) {
      throw new Error("classes cannot be nested or combined; write \\[ for a bracket");
    }
    return part.replace(/\\(.)/gs, (whole, letter: string) => classes[letter] ?? whole);
  }
  if (part === "\\<" || part === "\\>") throw new Error(`${part} is not supported; use \\b`);
  const letter = part.charAt(1);
  const members = classes[letter.toLowerCase()];
  return members ? `[${letter in classes ? "" : "^"}${members}]` : part;
}

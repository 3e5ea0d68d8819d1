import { isWordPart } from "./characters.js";
import type { Scanner } from "./scanner.js";

/** The end of the name, keyword or string prefix at `start`. */
export function findWordEnd(scanner: Scanner, start: number): number {
  const { source } = scanner;
  let end = start;
  let allBits = 0;
  for (; end < source.length; end++) {
    const code = source.charCodeAt(end);
    if (!isWordPart(code)) break;
    allBits |= code;
  }
  if (allBits < 128) return end;
  // At the top level, each `\p` would slow every start.
  const notInName = /^[^\p{XID_Start}_]|\P{XID_Continue}|[\u200c\u200d]/u;
  const stray = notInName.exec(source.slice(start, end));
  if (stray) failAtCharacter(scanner, start + stray.index);
  return end;
}

export function failAtCharacter(scanner: Scanner, offset: number): never {
  const code = scanner.source.codePointAt(offset) ?? 0;
  const character = String.fromCodePoint(code);
  const name = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  const message = /[\p{C}\p{Z}]/u.test(character)
    ? `invalid non-printable character ${name}`
    : `invalid character '${character}' (${name})`;
  return scanner.fail(message, offset, offset + character.length);
}

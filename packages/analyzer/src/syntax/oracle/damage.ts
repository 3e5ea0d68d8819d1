import fc from "fast-check";

const TOKEN = /\w+|"""|'''|[-+*/<>=!:]=|\*\*|->|\S/g;
const INSERTIONS =
  `( ) [ ] { } , : ; . = == := += * ** - @ -> ! ? \\ # " ' """ f" ... 0 1.5 09 x _ 'a' b'a'
  None and as assert async await break class continue def del elif else except finally for from
  global if import in is lambda nonlocal not or pass raise return try while with yield match case
  type print “`.split(/\s+/);

type Pick = <Item>(items: readonly Item[]) => Item;
type Edit = (text: string, pick: Pick) => string;

function onToken(change: (token: string, pick: Pick) => string): Edit {
  return (text, pick) => {
    const { 0: token, index } = pick([...text.matchAll(TOKEN)]);
    return text.slice(0, index) + change(token, pick) + text.slice(index + token.length);
  };
}

function onLine(change: (line: string, pick: Pick, lines: string[]) => string[]): Edit {
  return (text, pick) => {
    const lines = text.split("\n");
    const index = pick([...lines.keys()]);
    return lines.toSpliced(index, 1, ...change(lines[index] ?? "", pick, lines)).join("\n");
  };
}

const EDITS: Edit[] = [
  onToken(() => ""),
  onToken((token) => `${token} ${token}`),
  onToken((_, pick) => pick(INSERTIONS)),
  onToken((token, pick) => `${pick(INSERTIONS)} ${token}`),
  onToken((token, pick) => token + pick(["\n", ...INSERTIONS])),
  onLine(() => []),
  onLine((line) => [line, line]),
  onLine((line, pick) => [pick([" ", "    ", "\t"]) + line]),
  onLine((line, pick) => [line.replace(pick([/^ /, /^ {4}/, /^ +/]), "")]),
  onLine((line, pick, lines) => [line.replace(/\S.*/, () => pick(lines).trim())]),
  (text, pick) => text.slice(0, pick([...text.matchAll(TOKEN)]).index),
];

/** Splits a file at its top-level definitions. Small pieces let many more edits be judged. */
export function definitionsOf(source: string): string[] {
  return source.split(/(?<=\n\n)(?=def |class |async def |@)/).filter((piece) => {
    return piece.length < 4000 && /\w/.test(piece);
  });
}

/** `count` of the texts, each with one random edit. Some of them are still valid. */
export function damage(texts: string[], count: number, seed: number): string[] {
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: count * 4 });
  const pick: Pick = (items) => {
    const item = items[(rolls.pop() ?? 0) % items.length];
    if (item === undefined) throw new Error("There is nothing to pick from.");
    return item;
  };
  return Array.from({ length: count }, () => pick(EDITS)(pick(texts), pick));
}

import fc, { type Arbitrary } from "fast-check";

/** Each rule's alternatives. `<rule>` expands, and `·` is a place for a comment or a line break. */
// biome-ignore format: a table
const grammar: Record<string, readonly string[]> = {
  name: ["a", "b", "print", "exec", "type", "match", "case", "_", "é", "f", "rb"],
  atom: [
    "<name>", "<name>", "1", "0x1e", "1e3", "1.", ".5j", "1_0j", "None", "True", "...", "<string>",
    "<string> <string>", "(·<item>·)", "(·<item>,·)", "()", "[·<item>·,·<item>·]", "[]", "{}",
    "{<item>}", "{·<e>·:·<e>,·**<atom>}", "(<e>·<for>·)", "[<e> <for>]", "{<e> <for>}",
    "{<e>: <e> <for>}", "(yield)", "(yield <e>, <e>)", "(yield from <e>)", "(<name> := <e>)",
    "<atom>.<name>", "(<atom>·.·<name>)", "<atom>(·<argument>·,·<argument>·)", "<atom>(<argument>)",
    "<atom>(<e> <for>)", "<atom>[<slice>]", "<atom>[·<slice>·,·<slice>·]", "(<e>·<operator>·<e>)",
  ],
  e: [
    "<atom>", "<atom>", "<atom>", "<e> <operator> <e>", "<e> <operator> <e>", "not <e>", "-<e>",
    "~<e>", "await <e>", "<e> if <e> else <e>", "lambda: <e>", "lambda a, *b, c=<e>: <e>",
    "<e> \\\n <operator> \\\n <e>",
  ],
  operator: ["+", "-", "*", "**", "//", "@", "%", "|", "&", "^", "<<", ">>", "<", "==", "and", "or",
    "in", "not in", "is", "is not"],
  item: ["<e>", "<e>", "*<e>", "<name> := <e>"],
  argument: ["<item>", "<name>·=·<e>", "**<e>"],
  slice: ["<item>", ":", "<e>:", "·:·<e>", "::", "<e>:<e>:<e>"],
  for: ["for <targets> in <e>", "for a in <e>·if <e>", "async for a in <e> for b in <e>"],
  string: ["'<text>'", '<prefix>"<text><text>"', "<prefix>'''<text><text><text>'''", "f'<field>'",
    'f"""<text><field><text><field>"""', "rf'<text><field><text>'"],
  prefix: ["", "r", "b", "Rb", "u", "f", "fr"],
  text: ["a", "", " ", "#", "\\n", "\\\\", "\\'", '\\"', "\\d", "\\\n", "\n", "'", '"', "{{", "}}",
    "\\x41", "\\u0041", "\\N{DASH}", "\\0", "\\8", "\\", "😀"],
  field: ["{<e>}", "{·<e>·}", "{<e>!r}", "{<e>=}", "{a = !s:<text>}", "{<e>:>{b}.{c:<text>}}",
    "{a:<text><text>}", "{a:=5}", "{a, b}"],
  target: ["<name>", "<atom>.a", "<atom>[<slice>]", "(·<targets>·)", "[<targets>]", "*<target>", "()"],
  targets: ["<target>", "<target>,", "<target>, <target>"],
  type: ["<name>", "<e>", "<name>[·<type>·]", "<name>[<type>,·<type>]", "<type> | <type>",
    "<type> | <type> | <type>", "<type>.a", "a.b[<type>]", "a[[<type>], <type>]", "*a", "a[<slice>]"],
  parameter: ["<name>", "c·=·<e>", "d·:·<type>", "e: <type> = <e>", "*", "/", "*g", "**h: <type>"],
  value: ["<e>", "<item>, <item>", "<e>,", "yield <e>", "<targets> = <value>"],
  simple: [
    "pass", "<value>", "<targets> = <value>", "<target> += <value>", "<target>: <type>",
    "<target>: <type> = <value>", "return", "return <value>", "del <targets>", "raise",
    "raise <e> from <e>", "assert <e>, <e>", "global x, y", "import a.b as c, <name>",
    "from .... import (·a as b·,·<name>,·)", "from .a.<name> import b", "<simple>; <simple>", "pass;",
  ],
  with: ["<e>", "<e> as <target>", "<with>, <with>", "(·<with>·)", "(<with>,)"],
  statement: [
    "<simple><end>", "<simple><end>", "<statement><statement>", "if <item><suite>",
    "if <e><suite>elif <e><suite>else<suite>", "while <e><suite>else<suite>",
    "for <targets> in <value><suite>", "async for a in b<suite>else<suite>", "with <with><suite>",
    "try<suite>except <e> as a<suite>except<suite>else<suite>finally<suite>",
    "try<suite>except <e><suite>", "@<item> # a\n@a\n# b\nclass <name>(<argument>)<suite>",
    "class a<suite>", "async def <name>(·<parameter>·,·<parameter>·) -> <type><suite>",
  ],
  suite: [": <simple><end>", ":<end>→<statement>←", ":<end>→<statement><statement>←"],
  end: ["\n", "\n", " # a\n", " \n\n", "\n# b\n", "\n\0# c\n", "\n\0      # d\n\0  # e\n", "\n\f\n"],
};

const gaps = ["", "", "", "", " ", " # f\n        ", "\n        ", " \\\n        "];

function expand(rule: string, rolls: number[], depth: number): string {
  const pick = (choices: readonly string[]): string =>
    choices[depth > 7 ? 0 : (rolls.pop() ?? 0) % choices.length] as string;
  return pick(grammar[rule] ?? []).replace(/<([a-z]+)>|·/g, (_, inner?: string) =>
    inner ? expand(inner, rolls, depth + 1) : pick(gaps),
  );
}

/** Turns the arrows around each block into indentation. `\0` takes a comment to the margin. */
function indent(text: string, unit: string): string {
  let depth = 1;
  return text.replace(/\n([→←]*)(\0?)/g, (_, arrows: string, isOutside: string) => {
    for (const arrow of arrows) depth += arrow === "→" ? 1 : -1;
    return `\n${isOutside ? "" : unit.repeat(depth)}`;
  });
}

/** Programs that mix Python's constructs and layouts far more than people do. Some are invalid. */
export const programs: Arbitrary<string> = fc
  .tuple(
    fc.array(fc.noBias(fc.nat()), { minLength: 4, maxLength: 30, size: "max" }),
    fc.constantFrom("  ", "    ", "\t"),
    fc.constantFrom("\n", "\n", "\r\n"),
  )
  .map(([rolls, unit, lineEnd]) => {
    const body = indent(`async def f():\n${expand("statement", [...rolls], 0)}`, unit);
    return body.replaceAll("\n", lineEnd);
  });

import fc from "fast-check";

const deep = (open, close, depth) => open.repeat(depth) + close.repeat(depth);

/** Values that a loader seldom expects: other types, tags, anchors, prototypes and depth. */
// biome-ignore format: a table
const strangers = [
  "", "~", "true", "0", "-1", "1.5", ".inf", ".nan", "1e999", "99999999999999999999", "0x_", "2024-03-01",
  "''", "' '", '"\\0"', '"\\ud800"', "名前", "[]", "{}", "[~]", "[[]]", "[{}]", "{~: ~}", "{[a]: b}", "{? {a: b}}",
  "constructor", "__proto__", "toString", "[constructor]", "{constructor: a}", "{__proto__: {a: b}}",
  "{__proto__: off}", "{toString: ~}", "'('", "'['", "'*'", "'**'", "'!'", "'{a,'", "\\", "/", "..", "$A", "$$$",
  "$options.a", "&a a", "*a", "&a [*a]", "&a {a: *a}", "&a {<<: *a}", "{<<: a}", "{<<: [{}, 1]}", "[&b [a], *b, *b]",
  "!a b", "!!str", "!!int a", "!!set {a}", "!!omap [a: 1]", "!!pairs [a: 1]", "!!binary YQ==", "!!timestamp 2024-03-01",
  "!!python/object:os.system a", "|\n      a", ">+", deep("[", "]", 90), deep("[", "]", 3000), deep("{not: ", "}", 90),
  deep("{a: ", "}", 3000), `'${deep("(", ")", 3000)}'`, `${"- ".repeat(6000)}a`,
];
const marks = [
  ...":-?[]{},#|>'\"\t\n\r !%@`\0\uFEFF\u0085\u2028",
  "&a ",
  "*a",
  "---\n",
  "<<: ",
  "%YAML 1.1\n---\n",
];

/** Texts near to the valid `samples`, structures of their words, and noise. */
export function anyYaml(samples) {
  const words = [...new Set(samples.join("\n").match(/[\w$/-]+/g))];
  const word = fc.constantFrom(...words);
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(word, fc.constantFrom(...strangers)),
      fc.array(tie("tree"), { maxLength: 2 }).map((items) => `[${items.join(", ")}]`),
      fc
        .array(fc.tuple(word, tie("tree")), { minLength: 1, maxLength: 2 })
        .map((pairs) => `{${pairs.map((pair) => pair.join(": ")).join(", ")}}`),
    ),
  }));
  const replacing = (pattern, replacement) =>
    fc.tuple(fc.noBias(fc.nat()), fc.noBias(replacement)).map(([roll, text]) => (yaml) => {
      const matches = [...yaml.matchAll(pattern)];
      const { 0: old = "", index = 0 } = matches[roll % matches.length] ?? {};
      return yaml.slice(0, index) + text + yaml.slice(index + old.length);
    });
  const edit = fc.oneof(
    replacing(/(?<=[:-] ).+/g, fc.constantFrom(...strangers)),
    replacing(/(?<=[:-] ).+/g, tree),
    replacing(
      /(?<=^( *)\S+:)(\n\1 .*)+/gm,
      tree.map((text) => ` ${text}`),
    ),
    replacing(/[\w$/-]+/g, fc.oneof(word, fc.constantFrom(...strangers))),
    replacing(/.*\n/g, fc.constant("")),
    replacing(/[\s\S]/g, fc.constantFrom(...marks)),
  );
  const edited = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 2 }))
    .map(([sample, edits]) => edits.reduce((yaml, apply) => apply(yaml), sample));
  const soup = fc.array(fc.constantFrom(...marks, ...words)).map((parts) => parts.join(""));
  return fc.oneof({ arbitrary: edited, weight: 12 }, tree, soup, fc.string({ unit: "binary" }));
}

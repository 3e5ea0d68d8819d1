const dotted = String.raw`[.\p{ID_Continue}]+`;
const statement = new RegExp(
  String.raw`(?:^|[:;])[ \t\uFEFF]*(?:from[ \t]+(${dotted})[ \t\\\r\n]*)?import\b[ \t]*(\((?:[^)#]|#.*)*|(?:\\\r?\n|[^\r\n#;])*)`,
  "gmu",
);
const leadingName = new RegExp(dotted, "u");

/**
 * Each module that a file's imports may name: `a` and `a.b` for `from a import b`. It goes by text,
 * which is far quicker than a parse, so an import that is quoted in a docstring counts too.
 */
export function importedNames(text: string): Set<string> {
  const names = new Set<string>();
  for (const [, from, list = ""] of statementsIn(text)) {
    if (from) names.add(from);
    const prefix = !from || from.endsWith(".") ? (from ?? "") : `${from}.`;
    for (const item of list.replace(/#.*/g, "").split(",")) {
      const name = leadingName.exec(item)?.[0];
      if (name) names.add(prefix + name);
    }
  }
  return names;
}

/** The search leaps from one `import` to the next, since most of a file has none. */
function* statementsIn(text: string): Generator<RegExpExecArray> {
  let end = 0;
  for (let at = text.indexOf("import"); at >= 0; at = text.indexOf("import", end)) {
    // Its `from` may be on an earlier line.
    while (at > end && " \t\\\r\n".includes(text.charAt(at - 1))) at--;
    while (at > end && text[at - 1] !== "\n") at--;
    statement.lastIndex = at;
    const match = statement.exec(text);
    if (!match) return;
    end = statement.lastIndex;
    yield match;
  }
}

import type { Builder } from "./builder.js";

/** Returns the statement's kind. */
export function importStatement(b: Builder): string {
  if (b.eat("import")) {
    importedNames(b);
    return "import_statement";
  }
  b.take("from");
  const isFuture = b.atWord("__future__");
  if (isFuture) b.leaf("__future__", false);
  else {
    moduleName(b);
    b.field("module_name");
  }
  b.take("import");
  if (b.at("*")) b.wrap("wildcard_import");
  else {
    b.eat("(");
    importedNames(b);
    b.eat(")");
  }
  return isFuture ? "future_import_statement" : "import_from_statement";
}

function moduleName(b: Builder): void {
  if (b.at("name")) {
    dottedName(b);
    return;
  }
  const mark = b.open();
  for (; b.at(".") || b.at("..."); b.skip()) {
    b.open();
    for (let dot = b.start; dot < b.end; dot++) b.span(".", dot, dot + 1, false);
  }
  b.close("import_prefix", mark);
  if (b.at("name")) dottedName(b);
  b.close("relative_import", mark);
}

function importedNames(b: Builder): void {
  do {
    const mark = b.open();
    dottedName(b);
    b.field("name");
    if (!b.eat("as")) continue;
    b.name();
    b.field("alias");
    b.close("aliased_import", mark);
    b.field("name");
  } while (b.eat(",") && b.at("name"));
}

function dottedName(b: Builder): void {
  const mark = b.open();
  do b.name();
  while (b.eat("."));
  b.close("dotted_name", mark);
}

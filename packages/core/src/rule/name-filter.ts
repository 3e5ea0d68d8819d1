/** Adds `builtins.NAME` for each name that has no dot. */
export function qualify(names: readonly string[]): string[] {
  return names.flatMap((name) => (name.includes(".") ? name : [name, `builtins.${name}`]));
}

/** Tests qualified names against a list that is written as for `resolves`. */
export function nameFilter(names: readonly string[]): (name: string) => boolean {
  return globFilter(qualify(names));
}

/** Tests text against globs in which `*` is any text and nothing else is special. */
export function globFilter(globs: readonly string[]): (text: string) => boolean {
  const exact = new Set(globs);
  const split = globs.filter((glob) => glob.includes("*")).map((glob) => glob.split("*"));
  return (text) => exact.has(text) || split.some((pieces) => hasPieces(text, pieces));
}

function hasPieces(text: string, pieces: readonly string[]): boolean {
  const first = pieces[0] as string;
  const last = pieces.at(-1) as string;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const piece of pieces.slice(1, -1)) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return at <= text.length - last.length;
}

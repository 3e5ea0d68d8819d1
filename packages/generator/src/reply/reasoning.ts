// A tag after a quote or a # on its line is left alone, so that code may mention one.
const opening = /[<[](think|thinking|thought|reasoning)[>\]](?<=^[^"'`#=\n]*<\w+>|^\[think\])/;
const block = new RegExp(`${opening.source}[\\s\\S]*?[<[]/\\1[>\\]]`, "gim");
const unended = new RegExp(opening, "im");
// Some chat templates write the opening tag themselves, so the reply has only the closing one.
const upToClosing = /^[ \t]*<\/think>|<\/think>(?=[ \t]*(?:\r?$|```|[A-Z][a-z']*[ :,!]))/m;

/** A reply without its reasoning. Undefined if the reasoning never ended. */
export function stripReasoning(reply: string): string | undefined {
  const text = reply.replace(block, "");
  if (unended.test(text.split("```", 1)[0] as string)) return undefined;
  const closing = upToClosing.exec(text);
  return closing ? text.slice(closing.index + closing[0].length) : text;
}

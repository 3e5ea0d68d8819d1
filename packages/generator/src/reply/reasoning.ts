// A tag counts only at the edge of a line, so that code may mention one in a string.
const tag = "(think|thinking|thought|reasoning)";
const block = new RegExp(`^[ \\t]*<${tag}>[\\s\\S]*?</\\1>`, "gim");
const opening = new RegExp(`^\\s*<${tag}>`, "i");
// Some chat templates write the opening tag themselves, so the reply has only the closing one.
const upToClosing = /^[\s\S]*?(?:^[ \t]*<\/think>|<\/think>[ \t]*\r?$)/m;

/** A reply without its reasoning. Undefined if the reasoning never ended. */
export function stripReasoning(reply: string): string | undefined {
  const text = reply.replace(block, "");
  if (opening.test(text)) return undefined;
  return text.includes("</think>") ? text.replace(upToClosing, "") : text;
}

const callStart =
  /^\s*(?:call:[\w:.]+|(?:print\()?default_api\.|<(?:tool_call|function|invoke)\b|\[TOOL_CALLS\]|\[?\s*\{\s*")/;
const argument = /["']?\b(?:code|python_code|script|source)\b["']?\s*[:=]\s*/.source;
// Each form needs its closing delimiter, so a call that broke off gives nothing.
const rawForms = [
  new RegExp(`${argument}("""|'''|<ctrl46>|<escape>)(?<code>[\\s\\S]*)\\1`),
  /<parameter(?:=| name=")code"?>(?<code>[\s\S]*?)<\/parameter>/,
];
const escapedForm = new RegExp(`${argument}("(?:\\\\[\\s\\S]|[^"\\\\])*")\\s*[,})]`);

/** Whether a reply is a tool call that came out as text. */
export function isToolCall(text: string): boolean {
  return callStart.test(text) || /^(call:\w+:|<tool_call>)/m.test(text);
}

/** The code argument of such a call, if it is whole. */
export function codeInToolCall(text: string): string | undefined {
  const raw = rawForms.map((form) => form.exec(text)?.groups?.code).find(Boolean);
  if (raw) return raw;
  const literal = escapedForm.exec(text)?.[1];
  try {
    return literal && JSON.parse(literal.replaceAll("\n", "\\n"));
  } catch {
    return undefined;
  }
}

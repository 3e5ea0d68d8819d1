import { findSyntaxError } from "@pyvet/analyzer";

const callStart =
  /^\s*(?:call:[\w:.]+|(?:print\()?default_api\.|<(?:tool_call|function|invoke)\b|\[TOOL_CALLS\]|(?:\[\s*)?\{\s*")/;
const callInProse = /^[^"`#=\n]*(?:\bcall:\w+:\w+[{(]|<tool_call>)/m;
const argument = /["']?\b(?:code|python_code|script|source)\b["']?\s*[:=]\s*/.source;
const afterArgument = /^\s*(?:,\s*["']?\w+["']?\s*[:=]|,?\s*[})\]]+[ \t]*(?:$|\n|<)|$)/;
// Each form needs its closing delimiter, so a call that broke off gives nothing.
const rawStart = new RegExp(`${argument}("""|'''|<ctrl46>|<escape>)`);
const xmlForm = /<parameter(?:=| name=")code"?>([\s\S]*?)<\/parameter>/;
const literal = /(["'])((?:\\[\s\S]|(?!\1)[^\\])*)\1\s*[,})]/.source;
const escapedForm = new RegExp(argument + literal);
const argumentsAsText = new RegExp(`"arguments"\\s*:\\s*${literal}`);

/** Whether a reply is a tool call that came out as text. */
export function isToolCall(text: string): boolean {
  return callStart.test(text) || callInProse.test(text);
}

/** The code argument of such a call, if it is whole. */
export function codeInToolCall(text: string): string | undefined {
  const raw = rawArgument(text) ?? xmlForm.exec(text)?.[1];
  if (raw) return !raw.includes("\n") && findSyntaxError(raw) ? (unescaped(raw) ?? raw) : raw;
  const nested = argumentsAsText.exec(text)?.[2];
  if (nested) return codeInToolCall(unescaped(nested) ?? "");
  return unescaped(escapedForm.exec(text)?.[2] ?? "");
}

/** The code's own triple quotes come in pairs, so only every other one can end it. */
function rawArgument(text: string): string | undefined {
  const start = rawStart.exec(text);
  const mark = start?.[1];
  if (!mark) return undefined;
  const rest = text.slice(start.index + start[0].length);
  const marks = new RegExp(mark.startsWith("<") ? mark : `${mark}(?!${mark[0]})`, "g");
  const ends = Array.from(rest.matchAll(marks), ({ index }) => index);
  const end = ends.find((at, n) => n % 2 === 0 && afterArgument.test(rest.slice(at + mark.length)));
  return end === undefined ? undefined : rest.slice(0, end);
}

function unescaped(body: string): string | undefined {
  const asJson: Record<string, string> = { "\\'": "'", '"': '\\"', "\n": "\\n", "\t": "\\t" };
  try {
    return JSON.parse(`"${body.replace(/\\[\s\S]|["\n\t]/g, (one) => asJson[one] ?? one)}"`);
  } catch {
    return undefined;
  }
}

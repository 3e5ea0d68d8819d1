import { findSyntaxError } from "@pyvet/analyzer";
import type { Reading } from "../model/types.js";
import { dedent, splitBlocks } from "./fences.js";
import { stripReasoning } from "./reasoning.js";
import { hasStatement } from "./statement.js";
import { joinSteps, programBlocks } from "./steps.js";
import { codeInToolCall, isToolCall } from "./tool-call.js";

const sentence =
  /^(?:[*#]* ?\p{Lu}[\p{L}\d'’]*[,:!.]?(?: +[\p{L}\d`'"(*]|\**$)|[-*] |\d+\. |\p{Lo}|(?!(?:if|for|while|with|try|match|async)\b)\p{L}+ [\p{L} ,'’]+:$)/u;
const inlineAnswer = /^[^`]*`(result *=[^`]+)`[^`]*$/;

const cutOff = { reason: "cut-off", message: "The reply was cut off inside its code." } as const;
const noCode = {
  reason: "malformed",
  message: "The reply has no Python in a ```python block.",
} as const;

/** Finds the program in a model's reply. A program that broke off is never returned. */
export function readCode(reply: string): Reading<string> {
  const text = stripReasoning(reply.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  if (text === undefined) return cutOff;
  const called = isToolCall(text);
  const inCall = called ? readToolCall(text) : noCode;
  if ("value" in inCall) return inCall;
  // Bare code may hold a fence in a string.
  if (!called && hasStatement(text) && !findSyntaxError(text)) return { value: text.trim() };

  const { blocks, rest } = splitBlocks(withPlainFences(text));
  const chosen = programBlocks(blocks);
  if (chosen.some(({ closed }) => !closed)) return cutOff;
  const code = joinSteps(chosen);
  if (code) return isToolCall(code) ? readToolCall(code) : { value: code };

  const wrapper = blocks.find(({ tag, body }) => /^(md|markdown)$/.test(tag) || isToolCall(body));
  if (wrapper) return readCode(wrapper.body);
  if (blocks.at(-1)?.closed === false && blocks.at(-1)?.body) return cutOff;
  if (called) return noCode;
  const bare = withoutProse(rest.replace(/```\s*$/, ""));
  if (!bare.includes("```") && hasStatement(bare)) return { value: bare };
  const inline = inlineAnswer.exec(text)?.[1];
  return inline ? { value: inline } : noCode;
}

function withPlainFences(text: string): string {
  const unquoted = /^> ?```/m.test(text) ? text.replace(/^> ?/gm, "") : text;
  return unquoted.replace(/^<code>$/gm, "```python").replace(/^<\/code>$/gm, "```");
}

function readToolCall(text: string): Reading<string> {
  const code = dedent(codeInToolCall(text)?.split("\n") ?? []);
  if (code.startsWith("```")) return readCode(code);
  return code ? { value: code } : noCode;
}

/** Drops sentences from both ends, and never a line of code. */
function withoutProse(text: string): string {
  const lines = text.split("\n");
  const isProse = (line: string): boolean =>
    sentence.test(line) && !hasStatement(line) && findSyntaxError(line) !== undefined;
  const isCode = (line: string): boolean => line.trim() !== "" && !isProse(line);
  return dedent(lines.slice(Math.max(lines.findIndex(isCode), 0), lines.findLastIndex(isCode) + 1));
}

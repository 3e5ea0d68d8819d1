import { findSyntaxError } from "@pyvet/analyzer";
import type { Reading } from "../model/types.js";
import { type Block, dedent, findBlocks, isPythonTag } from "./fences.js";
import { stripReasoning } from "./reasoning.js";
import { codeInToolCall, isToolCall } from "./tool-call.js";

const statement =
  /^[ \t]*(?:import \w|from [\w.]+ import |(?:def|class) \w+[(:]|[\w.]+(?:, *\w+)*(?:: *\S+)? *[-+*/]?=|[a-z_][\w.]*[([]|[a-z_]\w*\.[a-z_]\w*$)/m;
const sentence = /^(?:[*#]* ?[A-Z][\w'’]*[,:!.]?(?: +[\w`'"(*]|\**$)|[-*] |\d+\. )/;

const cutOff = { reason: "cut-off", message: "The reply was cut off inside its code." } as const;
const noCode = {
  reason: "malformed",
  message: "The reply has no Python in a ```python block.",
} as const;

/** Finds the program in a model's reply. A program that broke off is never returned. */
export function readCode(reply: string): Reading<string> {
  const text = stripReasoning(reply.replace(/\r\n?/g, "\n"));
  if (text === undefined) return cutOff;
  if (isToolCall(text)) return readToolCall(text);
  // Bare code may hold a fence in a string.
  if (statement.test(text) && !findSyntaxError(text)) return { value: text.trim() };

  const blocks = findBlocks(text.replace(/^<code>$/gm, "```python").replace(/^<\/code>$/gm, "```"));
  const python = blocks.filter(({ tag, body }) => isPythonTag(tag) && !body.startsWith(">>>"));
  const untagged = blocks.filter(({ tag, body }) => !tag && statement.test(body));
  const chosen = python.length > 0 ? python : untagged.slice(0, 1);
  if (chosen.some(({ closed }) => !closed)) return cutOff;
  const code = chosen.length > 0 ? joinSteps(chosen) : undefined;
  if (code) return isToolCall(code) ? readToolCall(code) : { value: code };

  const call = blocks.find(({ body }) => isToolCall(body));
  if (call) return readToolCall(call.body);
  if (blocks.at(-1)?.closed === false && blocks.at(-1)?.body) return cutOff;
  const bare = withoutProse(text.replace(/```\s*$/, ""));
  return !bare.includes("```") && statement.test(bare) ? { value: bare } : noCode;
}

function readToolCall(text: string): Reading<string> {
  const code = codeInToolCall(text);
  return code?.trim() ? { value: dedent(code.split("\n")) } : noCode;
}

/** Blocks are steps of one program, except that one which sets `result` afresh replaces another. */
function joinSteps(blocks: Block[]): string {
  const setsAfresh = (code: string): boolean =>
    /^result *=(?!=)(?!.*\bresult\b)/.test(code.match(/^.*\bresult\b.*$/m)?.[0] ?? "");
  const bodies = blocks.map(({ body }) => body);
  const last = bodies.findLastIndex(setsAfresh);
  const kept = bodies.filter((body, at) => at >= last || !/^result *=/m.test(body));
  return [...new Set(kept)].join("\n\n").trim();
}

/** Drops sentences from both ends, and never a line of code. */
function withoutProse(text: string): string {
  const lines = text.split("\n");
  const isProse = (line: string): boolean =>
    sentence.test(line) && !statement.test(line) && findSyntaxError(line) !== undefined;
  const isCode = (line: string): boolean => line.trim() !== "" && !isProse(line);
  return dedent(lines.slice(Math.max(lines.findIndex(isCode), 0), lines.findLastIndex(isCode) + 1));
}

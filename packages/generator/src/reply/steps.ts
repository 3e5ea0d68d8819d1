import { findSyntaxError } from "@pyvet/analyzer";
import { type Block, isPythonTag } from "./fences.js";
import { hasStatement } from "./statement.js";

const neutralTag = /^(|code|text|plaintext)$/;
const notAProgram = /^(>>>|\$ |export \w+=)|^(?:(?:#.*|[!%]?(?:pip3?|conda) .*|)(?:\n|$))+$/;
const outputFollows =
  /^\W*(?:\w+ )?output\W*$|\b(?:outputs|prints|gives|returns|(?:will|would) (?:output|print|give|return)|output (?:will|would|should) [\w ]+)\W*$/i;
const literals = /"[^"]*"|'[^']*'|\b(?:True|False|None|nan|\d[\w.]*)\b/g;
const bindings =
  /^[ \t]*(?:def|class|import|for) (\w+)|^[ \t]*([\w, ]+?) *=(?!=)|\b(?:as|import) (\w+)/gm;
const setsResult = /^result *=/m;

/** The blocks that make up the program, without commands to install it or what it would print. */
export function programBlocks(blocks: Block[]): Block[] {
  const candidates = blocks.filter(({ body, closed }) => !closed || !notAProgram.test(body));
  const tagged = candidates.filter(({ tag }) => isPythonTag(tag));
  const untagged = candidates.filter(({ tag, body }) => neutralTag.test(tag) && hasStatement(body));
  const answerAt = untagged.findIndex(({ body }) => setsResult.test(body));
  const chosen = tagged.length > 0 ? tagged : untagged.slice(0, answerAt + 1 || undefined);
  return chosen.filter((block, at) => at === 0 || !block.closed || !isOutput(block));
}

function isOutput({ body, leadIn }: Block): boolean {
  if (outputFollows.test(leadIn)) return true;
  if (hasStatement(body)) return false;
  return !/\p{L}/u.test(body.replace(literals, "")) || findSyntaxError(body) !== undefined;
}

/**
 * Blocks are steps of one program. But one that only quotes lines of another is an explanation,
 * and one that sets `result` afresh replaces those that set it before, unless it builds on them.
 */
export function joinSteps(blocks: Block[]): string {
  const all = [...new Set(blocks.map(({ body }) => body))];
  const quotes = (body: string, other: string): boolean => `\n${other}\n`.includes(`\n${body}\n`);
  const bodies = all.filter((body) => !all.some((other) => other !== body && quotes(body, other)));
  const last = bodies.findLastIndex(setsAfresh);
  const answer = bodies.slice(last).join("\n");
  const isReplaced = (body: string): boolean => setsResult.test(body) && !buildsOn(answer, body);
  return bodies
    .filter((body, at) => at >= last || !isReplaced(body))
    .join("\n\n")
    .trim();
}

function setsAfresh(code: string): boolean {
  return /^result *=(?!=)(?!.*\bresult\b)/.test(code.match(/^.*\bresult\b.*$/m)?.[0] ?? "");
}

function buildsOn(code: string, earlier: string): boolean {
  const own = boundIn(code);
  const used = new Set(code.replace(literals, "").match(/(?<![.\w])\w+/g));
  return boundIn(earlier).some((name) => used.has(name) && !own.includes(name));
}

function boundIn(code: string): string[] {
  return [...code.matchAll(bindings)].flatMap(([, a, b, c]) => (a ?? b ?? c)?.match(/\w+/g) ?? []);
}

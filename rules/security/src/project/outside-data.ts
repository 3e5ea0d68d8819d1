import type { RuleRun, SyntaxNode } from "@pyvet/core";

const senders = /^((flask|quart)\.request|requests|httpx|aiohttp|urllib\.request)\./;
const received = /^((self\.)?request|[\w.]+\.recv(from)?)$/;
/** A longer trace is more often wrong than right. */
const MOST_STEPS = 14;

/** Whether a value is made from a request, or from what another machine has sent. */
export function isFromOutside({ flow }: RuleRun, value: SyntaxNode): boolean {
  const trace = flow.tracer({
    isSource: ({ module, node }) =>
      /^(identifier|attribute)$/.test(node.kind) &&
      (received.test(node.text) || module.resolve(node).some((name) => senders.test(name))),
  });
  return (trace(value)?.trace.length ?? Infinity) <= MOST_STEPS;
}

/** Whether the file is part of a published package, whose callers are no outsiders. */
export function trustsCallers({ context, options }: RuleRun): boolean {
  return !!context.isPublished && options.trustCallers !== false;
}

const network = /^(requests|httpx|aiohttp|urllib3?|http|socket|asyncio|ssl|xmlrpc)\b/;

/** Whether a file imports a library for talking to other machines. */
export function usesNetwork({ module }: RuleRun): boolean {
  return module.imports.some(({ module: name }) => network.test(name));
}

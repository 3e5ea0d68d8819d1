import type { Parser } from "./parser.js";

// CPython has no stated limit here: it runs out of stack, sooner or later by version and platform.
const TOO_COMPLEX = "the code is nested or chained too deeply to compile; split it up";
const MAX_RIGHT_CHAIN = 6000;
// Lower than CPython's, as lambdas are the one chain that is parsed by recursion.
const MAX_LAMBDA_DEPTH = 500;

/** For a chain that nests to the left, such as `a + b + c` or `a.b.c`. */
export function limitLeftChain(p: Parser, length: number): void {
  if (length > (p.minor < 12 ? 3000 : p.minor < 14 ? 10_000 : 100_000)) p.fail(TOO_COMPLEX);
}

/** For a chain that nests to the right, such as `- - a` or `elif` after `elif`. */
export function limitRightChain(p: Parser, length: number): void {
  if (length > MAX_RIGHT_CHAIN) p.fail(TOO_COMPLEX);
  limitLeftChain(p, length);
}

export function limitLambdas(p: Parser): void {
  if (p.lambdaDepth > MAX_LAMBDA_DEPTH) p.fail(TOO_COMPLEX);
}

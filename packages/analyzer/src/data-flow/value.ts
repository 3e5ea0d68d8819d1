import type { Binding } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { Given } from "./invocations.js";
import type { Part } from "./stores.js";
import type { SourceFile } from "./types.js";

/** Something that happens to a value, which a trace shows. */
export interface Step {
  readonly at: SourceFile;
  readonly node: SyntaxNode;
  readonly message: string;
}

/** A part of what an expression gives, or of what a binding puts in its name. */
export interface Value extends Part {
  readonly at: SourceFile;
  readonly binding?: Binding | undefined;
  /** Present if it counts only as one call of its function makes it. */
  readonly by?: { readonly definition: SyntaxNode; readonly caller: Caller } | undefined;
  /** What happens to it on the way into the value that it was found to be an input of. */
  readonly steps?: readonly Step[] | undefined;
  /** Whether it is what any caller passes to a function, and so belongs to no one call. */
  readonly isShared?: boolean;
  /** Whether it is only assumed to get into the value that it is an input of. */
  readonly isGuess?: boolean;
  /** Present if it is what a call raises into these handlers, and not what the call returns. */
  readonly catching?: Catching;
}

/** The last names of the exception classes that a handler takes, and of those that are taken before it. */
export interface Catching {
  readonly taken: readonly string[];
  readonly stopped: readonly string[];
}

/** A call of a function. With `isBound`, Python fills the function's first parameter itself. */
export interface Caller {
  readonly at: SourceFile;
  readonly call: SyntaxNode;
  readonly isBound: boolean;
  /** Present where the call hands the function over, as to a thread, or reaches it through what holds it. */
  readonly given?: Given | undefined;
  readonly preset?: Preset | undefined;
}

/** A call of `functools.partial`, whose arguments come before those of a later call. */
export interface Preset {
  readonly at: SourceFile;
  readonly call: SyntaxNode;
}

/** What a value is made from. `undefined` stands for something that cannot be seen. */
export type Inputs = readonly (Value | undefined)[];

const LONGEST_QUOTE = 40;
const breakAtBracket = /(?<=[([{])[\r\n]\s*|,?[\r\n]\s*(?=[)\]}])/g;

/** A node's text for a message: on one line, and short. */
export function quote(at: SourceFile, node: SyntaxNode): string {
  const code = at.module.source.slice(node.start, Math.min(node.end, node.start + 400));
  const text = [...code.replace(breakAtBracket, "").replace(/\s+/g, " ")];
  if (text.length <= LONGEST_QUOTE) return text.join("");
  const callee = node.kind === "call" ? node.field("function") : undefined;
  return callee && callee.end - callee.start <= LONGEST_QUOTE - 3
    ? `${quote(at, callee)}(…)`
    : `${text.slice(0, LONGEST_QUOTE - 1).join("")}…`;
}

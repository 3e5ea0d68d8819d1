import type { Options } from "../rule/types.js";

// A compiled rule is plain JSON, so that it can be cached. Kinds are the analyzer's `kindId`s.

export type Strictness = "cst" | "smart" | "ast" | "relaxed" | "signature" | "template";

/** A metavariable's name keeps its dollar signs, since `$A` and `$$$A` are different ones. */
export type PatternNode =
  | { readonly type: "leaf"; readonly kind: number; readonly text: string }
  | { readonly type: "branch"; readonly kind: number; readonly children: readonly PatternNode[] }
  | { readonly type: "one"; readonly name?: string; readonly namedOnly: boolean }
  | { readonly type: "many"; readonly name?: string };

export interface Pattern {
  readonly type: "pattern";
  readonly root: PatternNode;
  readonly strictness: Strictness;
}

export interface Relation {
  readonly type: "inside" | "has" | "follows" | "precedes";
  readonly of: Matcher;
  readonly stopBy: "neighbor" | "end" | Matcher;
  readonly field?: string;
}

/** The places `step * n + offset`, counted from 1. */
export interface NthChild {
  readonly type: "nthChild";
  readonly step: number;
  readonly offset: number;
  readonly reverse: boolean;
  readonly of?: Matcher;
}

export interface Argument {
  readonly type: "argument";
  readonly keywords: readonly string[];
  readonly position?: number | undefined;
  readonly of: Matcher;
}

export type Matcher =
  | Argument
  | Pattern
  | Relation
  | NthChild
  | { readonly type: "kind"; readonly kinds: readonly number[] }
  | { readonly type: "regex" | "textBefore"; readonly source: string }
  | { readonly type: "resolves"; readonly names: readonly string[] }
  | { readonly type: "called" | "defined" | "published"; readonly expected: boolean }
  | { readonly type: "option"; readonly values: Options }
  | { readonly type: "all" | "any"; readonly of: readonly Matcher[] }
  | { readonly type: "not" | "value" | "madeFrom"; readonly of: Matcher }
  | { readonly type: "matches"; readonly util: number };

/** The whole of what a YAML rule matches. */
export interface Query {
  readonly rule: Matcher;
  readonly utils: readonly Matcher[];
  readonly constraints: Readonly<Record<string, Matcher>>;
  /** The kinds that `rule` can match, where that is known. */
  readonly kinds?: readonly number[] | undefined;
  /** The metavariables that a match binds at most once, and so at a known place. */
  readonly boundOnce: readonly string[];
}

import type { Binding } from "../../names/types.js";

interface Place {
  /** Offsets in the module's source, within a quoted type too. Parentheses are left out. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Whether it lies inside a string. */
  readonly isQuoted: boolean;
}

/** A plain or dotted name in a type. */
export interface TypeName extends Place {
  readonly kind: "name";
  /**
   * What an imported or builtin name stands for, with `typing_extensions` as `typing`. A name that
   * nothing binds is taken for `typing`'s, since snippets often leave that import out.
   */
  readonly qualifiedName: string | undefined;
  /** What binds the name's first part. */
  readonly binding: Binding | undefined;
}

/** An expression read as a type. Whatever has no place in a type is `other`. */
export type TypeExpression =
  | TypeName
  | (Place &
      (
        | { readonly kind: "none" | "ellipsis" | "other" }
        | { readonly kind: "union" | "list" | "tuple" | "starred"; readonly items: Types }
        | { readonly kind: "subscript"; readonly base: TypeName; readonly items: Types }
        /** `value` is missing where escapes or joined literals keep it from being read in place. */
        | { readonly kind: "string"; readonly value: TypeExpression | undefined }
      ));

type Types = readonly TypeExpression[];

import { words } from "../language/words.js";
import { fieldIdOf, kindIdOf, kindNames, nodeKinds } from "../tree/grammar.js";

// Each question to a cursor is a call out of JavaScript, and together they cost more than the
// parse. In a tree with no error, the grammar and the text answer most of them. All by `kindId`.

function among(kinds: string, named = true): Uint8Array {
  const flags = new Uint8Array(kindNames.length);
  for (const kind of words(kinds)) flags[kindIdOf(kind, named)] = 1;
  return flags;
}

export const isLeaf: Uint8Array = among(`
  comment ellipsis escape_interpolation escape_sequence false float identifier integer
  line_continuation none string_end string_start true type_conversion
`);

/** Kinds that can stand between any two tokens. */
export const isExtra: Uint8Array = among("comment line_continuation");

export const hasNoFields: Uint8Array = among(`
  argument_list assert_statement await concatenated_string decorator dictionary dotted_name
  expression_list expression_statement list module parameters parenthesized_expression pattern_list
  return_statement set slice string string_content tuple type
`);

export const neverInField: Uint8Array = among("( ) [ ] { } . = : def class if return", false);

/** Kinds with no hidden token at either end, so that they span just their children. */
export const spansChildren: Uint8Array = among(`
  argument_list assignment attribute binary_operator boolean_operator call comparison_operator
  default_parameter dictionary dotted_name expression_statement keyword_argument list pair
  parameters parenthesized_expression return_statement string subscript tuple type
`);

/** Kinds between whose children there may be text that is no white space. */
export const holdsText: Uint8Array = among(`
  format_expression format_specifier interpolation string string_content
`);

/** Tokens after which their parent has no other child. */
export const closesParent: Uint8Array = among(") ] }", false);
closesParent[kindIdOf("string_end")] = 1;

/** The length of each token that is spelt one way and has no children; otherwise 0. */
export const tokenLengths: Uint8Array = Uint8Array.from(kindNames, (kind, id) =>
  id < nodeKinds.length || kind.includes(" ") ? 0 : kind.length,
);

/** By character code, the token that a character always is outside strings; otherwise 0. */
export const tokenOfCharacter: Uint16Array = new Uint16Array(128);
for (const token of ",)]}") tokenOfCharacter[token.charCodeAt(0)] = kindIdOf(token, false);

const fixedShapes: Readonly<Record<string, string>> = {
  attribute: "object - attribute",
  binary_operator: "left operator right",
  boolean_operator: "left operator right",
  call: "function arguments",
  default_parameter: "name - value",
  keyword_argument: "name - value",
  pair: "key - value",
};

/** For kinds that always have the same children, extras aside, the field of each. */
export const shapes: readonly (readonly number[] | undefined)[] = kindNames.map((kind) => {
  const shape = fixedShapes[kind];
  return shape ? words(shape).map((field) => Math.max(fieldIdOf(field), 0)) : undefined;
});

const fixedKinds: Readonly<Record<string, readonly number[]>> = {
  attribute: [0, kindIdOf(".", false), kindIdOf("identifier")],
  keyword_argument: [kindIdOf("identifier"), kindIdOf("=", false), 0],
  pair: [0, kindIdOf(":", false), 0],
};

/** For some of those, the kind of each child, or 0 where it varies. */
export const childKinds: readonly (readonly number[] | undefined)[] = kindNames.map(
  (kind) => fixedKinds[kind],
);

/** Where the next token starts, if only spaces lie before it; otherwise -1. */
export function nextTokenStart(source: string, from: number): number {
  let offset = from;
  while (source.charCodeAt(offset) === 0x20) offset++;
  const code = source.charCodeAt(offset);
  return code > 0x23 && code < 0x7f && code !== 0x5c ? offset : -1;
}

/** Where an identifier ends, if it is all ASCII; otherwise -1. */
export function identifierEnd(source: string, start: number): number {
  for (let offset = start; ; offset++) {
    const code = source.charCodeAt(offset);
    const isLetter = (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
    if (!isLetter && code !== 0x5f && !(code >= 0x30 && code <= 0x39))
      return code > 0x7f ? -1 : offset;
  }
}

const plainString = /'[^'\\]+'|"[^"\\]+"|"""[^"\\]+"""/y;

/** Where a string ends, if it has some text and no prefix or escape; otherwise -1. */
export function plainStringEnd(source: string, start: number): number {
  plainString.lastIndex = start;
  return plainString.test(source) ? plainString.lastIndex : -1;
}

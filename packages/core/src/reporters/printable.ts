/** Whether text is all printable ASCII, as most is. Each character then takes one column. */
export function isPlain(text: string): boolean {
  return !/[^ -~]/.test(text);
}

/** Text that is safe to print on one line: each control character is spelt out as an escape. */
export function printable(text: string): string {
  if (isPlain(text)) return text;
  // Controls could drive the terminal or forge a line, and direction marks could reorder one.
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, (character) => {
    if (character === "\t") return "    ";
    const code = character.charCodeAt(0);
    const digits = code.toString(16);
    return code < 0x100 ? `\\x${digits.padStart(2, "0")}` : `\\u${digits.padStart(4, "0")}`;
  });
}

import { printable } from "@pyvet/core/reporters";

/** Text of several lines, made safe for a terminal. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

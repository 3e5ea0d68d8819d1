/** Splits a list that is written as text, which keeps a long one to a few lines. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

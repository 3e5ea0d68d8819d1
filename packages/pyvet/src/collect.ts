/** Gathers a flag that repeats. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

import { closest, distance } from "fastest-levenshtein";

/** The valid name that `name` is probably a misspelling of. */
export function nearest(name: string, valid: readonly string[]): string | undefined {
  if (valid.length === 0 || name.length > 200) return undefined;
  const lower = name.toLowerCase();
  const folded = valid.map((one) => one.toLowerCase());
  const best = closest(lower, folded);
  const isClose = distance(lower, best) <= Math.max(2, name.length / 3);
  return isClose ? valid[folded.indexOf(best)] : undefined;
}

/** The sentence that follows a wrong name. */
export function suggest(name: string, valid: readonly string[]): string {
  const best = nearest(name, valid);
  return best ? `Did you mean "${best}"?` : `Choose from: ${valid.join(", ")}.`;
}

import { distance } from "fastest-levenshtein";

/** The candidate that `name` is most likely a misspelling of, or undefined if none is close. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(name);
  const mostEdits = Math.max(typed.length > 3 ? 2 : 1, Math.floor(typed.length / 3));
  let nearest: string | undefined;
  let least = mostEdits + 1;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    if (Math.abs(folded.length - typed.length) >= least) continue;
    const edits = distance(typed, folded);
    if (edits >= least || isAnotherWord(typed, folded, edits)) continue;
    // Of `pearson3` and `pearsonr`, the second is what `pearson` means.
    const cost = /\d/.test(folded) && !/\d/.test(typed) ? edits + 0.5 : edits;
    if (cost < least) [nearest, least] = [candidate, cost];
  }
  return nearest;
}

/** A short name with half its letters replaced, as `data` and `math`, unless they only swapped. */
function isAnotherWord(a: string, b: string, edits: number): boolean {
  const length = Math.max(a.length, b.length);
  if (edits >= length) return true;
  return edits > 1 && length < 5 && [...a].sort().join("") !== [...b].sort().join("");
}

/** The same builtins and members are candidates on every check. */
const folds = new Map<string, string>();
const MOST_FOLDS = 10_000;

function fold(name: string): string {
  let folded = folds.get(name);
  if (folded === undefined) {
    folded = name.toLowerCase().replace(/[-_\s]/g, "");
    if (folds.size >= MOST_FOLDS) folds.clear();
    folds.set(name, folded);
  }
  return folded;
}

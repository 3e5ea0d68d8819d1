import { distance } from "fastest-levenshtein";

/** The candidate that `name` is most likely a misspelling of, or undefined if none is close. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(name);
  let nearest: string | undefined;
  let least = Math.max(typed.length > 3 ? 2 : 1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    if (Math.abs(folded.length - typed.length) >= least) continue;
    const edits = distance(typed, folded);
    // Replacing every letter is another word, however short.
    if (edits < least && edits < Math.max(typed.length, folded.length)) {
      nearest = candidate;
      least = edits;
    }
  }
  return nearest;
}

function fold(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, "");
}

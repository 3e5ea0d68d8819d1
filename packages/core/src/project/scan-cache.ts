import { cacheEntry } from "../cache/cache-folder.js";
import { jsonEntry } from "../cache/json-entry.js";
import type { Folders } from "../repository/folders.js";
import type { Scanner } from "./types.js";

/** Each list has an item for each file. `null` stands for what is not known. */
interface Scans {
  readonly paths: readonly string[];
  readonly stamps: readonly (string | null)[];
  readonly answers: readonly [question: string, answers: (string | null)[]][];
}

/** The question that indexes a project's imports. Its answers cost the most, so they always stay. */
export const importsQuestion = "imports";
/** A rule may search for any number of texts. */
const mostQuestions = 48;
/** Up to this share of the files, reading them again costs less than writing the whole entry. */
const mostStale = 0.01;

/** A scanner that asks only about the files that have changed since an earlier command. */
export function cachedScanner(top: string, paths: readonly string[], folders: Folders): Scanner {
  const entry = jsonEntry<Scans>(cacheEntry("scans", top), [], top);
  const earlier = entry?.read();
  const stamps = paths.map((path) => stampOf(path, folders));
  const earlierPlaces = new Map(earlier?.paths.map((path, at) => [path, at]));
  const places = paths.map((path, index) => {
    const at = earlierPlaces.get(path);
    return at !== undefined && stamps[index] && stamps[index] === earlier?.stamps[at] ? at : -1;
  });
  const known = new Map(
    earlier?.answers.map(([question, all]) => [question, places.map((at) => all[at] ?? null)]),
  );
  let news = 0;
  return (question, answer) => {
    const kept = known.get(question);
    const answers = paths.map((path, index) => kept?.[index] ?? answer(path));
    const stale = stamps.filter((stamp, index) => stamp && kept?.[index] !== answers[index]);
    known.delete(question);
    known.set(question, answers);
    for (const oldest of known.keys()) {
      if (known.size > mostQuestions && oldest !== importsQuestion) known.delete(oldest);
    }
    if (stale.length <= mostStale * paths.length) return answers;
    // Writing at the 1st, 2nd, 4th and so on bounds the cost. The next command adds the rest.
    if (question === importsQuestion || Number.isInteger(Math.log2(++news))) {
      entry?.write({ paths, stamps, answers: [...known] });
    }
    return answers;
  };
}

/** A file may have gone since its folder was listed. */
function stampOf(path: string, folders: Folders): string | null {
  try {
    return folders.stamp(path) ?? null;
  } catch {
    return null;
  }
}

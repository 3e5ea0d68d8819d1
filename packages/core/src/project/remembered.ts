/** A function that works out its answer once for each list of arguments. */
export function remembered<A extends string[], T>(compute: (...args: A) => T): (...args: A) => T {
  const known = new Map<string, T>();
  return (...args) => {
    const key = args.join("\0");
    const kept = known.get(key);
    if (kept !== undefined || known.has(key)) return kept as T;
    const answer = compute(...args);
    known.set(key, answer);
    return answer;
  };
}

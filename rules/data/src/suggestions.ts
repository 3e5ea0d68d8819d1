const MOST_LISTED = 40;

/** Names with commas between them, cut where a reader would stop. */
export function listNames(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED;
  return names.slice(0, MOST_LISTED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** The sentence that offers a name, if there is one, ready to have another follow it. */
export function didYouMean(name: string | undefined): string {
  return name === undefined ? "" : `Did you mean ${name}? `;
}

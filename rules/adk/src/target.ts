/** A release of google-adk, as `major.minor`. */
export type Release = `${number}.${number}`;

/** Where a tool has to work. */
export interface Target {
  readonly isPortable: boolean;
  /** `portable` covers both backends. */
  readonly isGemini: boolean;
  readonly isVertex: boolean;
  /** Whether the target covers a release that is older than this one. */
  isBefore(release: Release): boolean;
}

export const portable: Target = {
  isPortable: true,
  isGemini: true,
  isVertex: true,
  isBefore: (release) => rank(release) > rank("1.0"),
};

/** Undefined for text that names no target. */
export function parseTarget(text: string): Target | undefined {
  if (text === "portable") return portable;
  const [, backend, version] =
    /^(gemini|vertex)-(\d+\.\d+)(?:\.\d+)?$/.exec(text.trim().toLowerCase()) ?? [];
  if (!version) return undefined;
  return {
    isPortable: false,
    isGemini: backend === "gemini",
    isVertex: backend === "vertex",
    isBefore: (release) => rank(version) < rank(release),
  };
}

export function latest(releases: readonly Release[]): Release {
  return releases.reduce((a, b) => (rank(b) > rank(a) ? b : a), "1.0");
}

function rank(version: string): number {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major * 1000 + minor;
}

import { type Counts, countFindings, type Finding, formatFinding } from "@pyvet/core/reporters";

/**
 * What came of one file. Its findings are bytes, since tens of thousands of objects are slow to
 * pass between threads, to read from the cache and to collect.
 */
export interface Outcome {
  readonly counts: Counts;
  /** The findings as the text format prints them without colour. */
  readonly text?: Uint8Array;
  /** The findings as JSON. */
  readonly json?: Uint8Array;
  /** Whether a rule broke. */
  readonly failed: boolean;
  readonly fixed: number;
  readonly diff?: Uint8Array;
  /** The hash of the bytes that the findings describe. */
  readonly content?: string;
}

/** The forms that an outcome holds its findings in. */
export type Forms = "text" | "json" | "both";

export function outcomeOf(findings: readonly Finding[], fixed: number, forms: Forms): Outcome {
  const print = (): string => findings.map((finding) => `${formatFinding(finding)}\n`).join("");
  return {
    counts: countFindings(findings),
    text: forms === "json" ? undefined : Buffer.from(print()),
    json: forms === "text" ? undefined : Buffer.from(JSON.stringify(findings)),
    failed: findings.some(({ data }) => data?.failure),
    fixed,
  };
}

const decoder = new TextDecoder();

/** The findings of an outcome that holds them as JSON. */
export function findingsOf({ json }: Outcome): Finding[] {
  return JSON.parse(decoder.decode(json));
}

import type { Analyzer } from "@pyvet/analyzer";

/** Imported on first use, since running a spec needs no parser. */
export async function loadAnalyzer(): Promise<Analyzer> {
  return (await import("@pyvet/analyzer")).createAnalyzer();
}

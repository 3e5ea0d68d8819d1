import type { Profile } from "@pyvet/core";
import { useMemo } from "preact/hooks";
import type { Trial } from "../src/page/trial-schema.js";
import type { Api } from "./api.js";
import { type Found, problemSummary } from "./findings.js";
import type { Table } from "./table.js";
import { type Answer, useAnswer } from "./use-answer.js";
import { counted } from "./wording.js";

/** Checks the code as it changes, while there is an `api`. */
export function useCheck(
  api: Api | undefined,
  code: string,
  profile: Profile,
  tables: readonly Table[],
): Answer<Found> {
  const ask = useMemo(
    () =>
      api &&
      (async (signal: AbortSignal) => {
        const { diagnostics } = await api.check(code, profile, tables, signal);
        return { marks: diagnostics, summary: problemSummary(diagnostics) };
      }),
    [api, code, profile, tables],
  );
  return useAnswer(ask);
}

/** Tries the rule on the code as either changes, while there is an `api`. */
export function useTrial(
  api: Api | undefined,
  code: string,
  rule: string,
): Answer<Found & Trial & { code: string }> {
  const ask = useMemo(
    () =>
      api &&
      (async (signal: AbortSignal) => {
        const trial = await api.tryRule(rule, code, signal);
        return { ...trial, code, marks: trial.diagnostics, summary: trialSummary(trial) };
      }),
    [api, code, rule],
  );
  return useAnswer(ask);
}

function trialSummary({ error, diagnostics, matchCount }: Trial): string {
  if (error) return "The rule has a fault, so it was not tried";
  if (matchCount === 0) return diagnostics.length > 0 ? "The code cannot be read" : "No match";
  const cut = matchCount > diagnostics.length ? `; the first ${diagnostics.length} are marked` : "";
  return `${counted(matchCount, "match", "matches")} of the rule${cut}`;
}

/** What model calls cost. A count that the provider does not report is 0. */
export interface TokenUsage {
  inputTokens: number;
  outputTokens: number;
  totalTokens: number;
  /** Requests made, the failed ones included. */
  calls: number;
}

/** The sum of any number of usages: with none, all zeros. */
export function addUsage(...usages: readonly Partial<TokenUsage>[]): TokenUsage {
  const sum = (key: keyof TokenUsage) => usages.reduce((total, one) => total + (one[key] ?? 0), 0);
  const [inputTokens, outputTokens] = [sum("inputTokens"), sum("outputTokens")];
  return {
    inputTokens,
    outputTokens,
    totalTokens: inputTokens + outputTokens,
    calls: sum("calls"),
  };
}

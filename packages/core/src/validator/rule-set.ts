import { noProject, type SyntaxNode } from "@pyvet/analyzer";
import { QueryIndex } from "../matcher/query-index.js";
import type { ConfiguredRule } from "../pack/settings.js";
import { type PlacedReport, type RuleInput, runCodeRule } from "../rule/run-code-rule.js";
import { isSuppressed } from "../suppression/suppressions.js";
import { severityLeft } from "../tool-settings/ignored-codes.js";
import type { Parse } from "../yaml-rule/brackets.js";
import { checkSpan, type Finding, failureOf, toFinding } from "./finding.js";
import { type YamlMatcher, yamlMatcher } from "./yaml-matcher.js";

/** One file, with the rules that do not apply to it. */
export interface Subject extends Omit<RuleInput, "options" | "name"> {
  /** Whether comments can silence rules. */
  readonly heedsComments: boolean;
  readonly skipped: ReadonlySet<string>;
  readonly parse: Parse;
}

/** A rule's failure is kept apart from what rules found, since no comment may silence it. */
export interface Outcome {
  readonly findings: Finding[];
  readonly failures: Finding[];
}

/** One query of a YAML rule, by its place among that rule's. */
interface Indexed {
  readonly owner: { readonly item: ConfiguredRule; readonly matcher: YamlMatcher };
  readonly place: number;
}

/** Rules that run together. */
export class RuleSet {
  readonly isolated: readonly ConfiguredRule[];
  readonly #trusted: readonly ConfiguredRule[];
  readonly #queries: readonly Indexed[];
  readonly #index: QueryIndex;

  constructor(rules: readonly ConfiguredRule[]) {
    this.isolated = rules.filter(({ rule }) => rule.type === "isolated");
    this.#trusted = rules.filter(({ rule }) => rule.type === "trusted");
    const queries = rules.flatMap((item) => {
      const { rule, options } = item;
      if (rule.type !== "yaml") return [];
      const owner = { item, matcher: yamlMatcher(rule, options) };
      const seesReExports = "flows" in rule.query;
      return owner.matcher.queries.map((query, place) => ({
        owner,
        place,
        query,
        options,
        seesReExports,
      }));
    });
    this.#queries = queries;
    this.#index = new QueryIndex(queries);
  }

  /** Runs every rule but the isolated ones. */
  run(subject: Subject): Outcome {
    const { skipped } = subject;
    const outcome: Outcome = { findings: [], failures: [] };
    const attempt = (rule: ConfiguredRule, work: () => readonly PlacedReport[]): void => {
      if (skipped.has(rule.name)) return;
      try {
        collect(work(), rule, subject, outcome);
      } catch (error) {
        outcome.failures.push(failureOf(rule, error));
      }
    };
    for (const [{ item, matcher }, candidates] of this.#candidates(subject)) {
      attempt(item, () => matcher.run(candidates, subject));
    }
    for (const item of this.#trusted) {
      attempt(item, () => runCodeRule(item.rule.metadata, inputOf(item, subject)));
    }
    return outcome;
  }

  /** Runs every rule. */
  async runAsync(subject: Subject): Promise<Outcome> {
    const { skipped } = subject;
    const outcome = this.run(subject);
    for (const item of this.isolated) {
      if (item.rule.type !== "isolated" || skipped.has(item.name)) continue;
      try {
        collect(await item.rule.run(inputOf(item, subject)), item, subject, outcome);
      } catch (error) {
        outcome.failures.push(failureOf(item, error));
      }
    }
    return outcome;
  }

  /** For each YAML rule with any, the nodes that each of its queries could match. */
  #candidates({
    module,
    flow,
    project,
  }: Subject): Map<Indexed["owner"], (readonly SyntaxNode[])[]> {
    const byRule = new Map<Indexed["owner"], (readonly SyntaxNode[])[]>();
    if (this.#queries.length === 0) return byRule;
    for (const [index, nodes] of this.#index.candidates(
      module,
      project === noProject ? undefined : flow,
    )) {
      const { owner, place } = this.#queries[index] as Indexed;
      const lists = byRule.get(owner) ?? [];
      lists[place] = nodes;
      byRule.set(owner, lists);
    }
    return byRule;
  }
}

function inputOf({ name, options }: ConfiguredRule, subject: Subject): RuleInput {
  const { module, file, context, project, flow, heedsComments } = subject;
  return { module, file, context, options, project, flow, name: heedsComments ? name : undefined };
}

/** Adds the reports that neither a comment nor the project's linter config silences. */
function collect(
  reports: readonly PlacedReport[],
  rule: ConfiguredRule,
  { module, file, context, heedsComments }: Subject,
  { findings }: Outcome,
): void {
  const { codes, inTests } = rule.rule.metadata;
  // Code that is about to run gains nothing by its name or its neighbours.
  const heedsProject = heedsComments && !rule.severity;
  const testSeverity = heedsProject && context.isTest ? inTests : undefined;
  for (const given of reports) {
    const report =
      testSeverity && given.severity !== "off" ? { ...given, severity: testSeverity } : given;
    checkSpan(report, module);
    for (const span of report.alsoAt ?? []) checkSpan(span, module);
    if (report.severity === "off" && !rule.severity) continue;
    if (heedsComments && isSuppressed(module, { name: rule.name, codes }, report)) continue;
    const finding = toFinding(report, rule, module);
    const severity =
      heedsProject && codes
        ? severityLeft(codes, finding.severity, file, context.ignoredCodes ?? [])
        : finding.severity;
    if (severity === "off") continue;
    findings.push(severity === finding.severity ? finding : { ...finding, severity });
  }
}

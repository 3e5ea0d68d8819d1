import { nearestName, type RuleExample, type RuleInfo } from "@pyvet/core";
import { printable } from "@pyvet/core/reporters";

const shownExamples = 3;

/** One line for each rule: its name, its severity, its kind of fix and what it finds. */
export function listRules(rules: readonly RuleInfo[]): string {
  const width = Math.max(0, ...rules.map(({ name }) => name.length));
  const lines = rules
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, severity, fixSafety, description, message }) => {
      const fix = fixSafety ? ` (${fixSafety} fix)` : "";
      return `${name.padEnd(width)}  ${severity.padEnd(7)}  ${(description ?? message).trim()}${fix}`;
    });
  return lines.map((line) => `${printable(line.replaceAll("\n", " "))}\n`).join("");
}

/** The rule with this full name, or with this id if only one pack has it. */
export function findRule(name: string, rules: readonly RuleInfo[]): RuleInfo {
  const found = rules.filter((rule) => rule.name === name || rule.id === name);
  if (found.length === 1) return found[0] as RuleInfo;
  if (found.length > 1) {
    throw new Error(
      `Several packs have "${name}". Use one of: ${found.map((rule) => rule.name).join(", ")}.`,
    );
  }
  if (name.startsWith("syntax/")) {
    throw new Error(
      `${name} is no rule: it reports source that cannot be checked, and is always on.`,
    );
  }
  const nearest = nearestName(
    name,
    rules.map((rule) => (name.includes("/") ? rule.name : rule.id)),
  );
  const advice = nearest ? `Did you mean "${nearest}"?` : "See `pyvet rules list --all`.";
  throw new Error(`Unknown rule "${name}". ${advice}`);
}

export function explainRule(rule: RuleInfo): string {
  const { name, severity, fixSafety, description, message, note, url, file, tests } = rule;
  const options = Object.entries(rule.options).map(([option, value]) => {
    const { description: meaning, choices } = rule.optionSpecs[option] ?? {};
    const notes = [meaning, choices && `One of: ${choices.join(", ")}.`].filter(Boolean).join(" ");
    return `${option}: ${JSON.stringify(value)}${notes && `\n  ${notes}`}`;
  });
  const paragraphs = [
    `${name} (${severity}${fixSafety ? `, ${fixSafety} fix` : ""})`,
    description ?? message,
    note,
    explainMetavariables(rule),
    options.length > 0 && titled("Options", options.join("\n")),
    ...tests.invalid
      .slice(0, shownExamples)
      .flatMap((example) => [
        titled(`Reported${conditions(example)}`, example.code),
        example.fixed !== undefined && titled("Fixed", example.fixed),
      ]),
    ...tests.valid
      .slice(0, shownExamples)
      .map((example) => titled(`Accepted${conditions(example)}`, example.code)),
    url,
    file && `Defined in ${file}`,
  ];
  const text = paragraphs
    .flatMap((paragraph) => (paragraph ? paragraph.trimEnd() : []))
    .join("\n\n");
  return `${text.split("\n").map(printable).join("\n")}\n`;
}

/** Says what a name such as `$F` means. One that is only in the note may be plain text, as `$HOME`. */
function explainMetavariables({ kind, description, message, note = "" }: RuleInfo): string {
  const namesIn = (text: string): string[] => text.match(/\${1,3}[A-Z][A-Z0-9_]*/g) ?? [];
  const shown = namesIn(`${description ?? message} ${note}`);
  const names = [...new Set(shown)].filter((name) => namesIn(message).includes(name));
  if (kind !== "yaml" || names.length === 0) return "";
  const each = names.length === 1 ? "stands" : "each stand";
  return `${new Intl.ListFormat("en-GB").format(names)} ${each} for a part of the reported code, which a finding quotes.`;
}

function conditions({ options, context, file }: RuleExample): string {
  const given = [
    file && `in ${file}`,
    options && `with ${JSON.stringify(options)}`,
    context && `given ${Object.keys(context).join(", ")}`,
  ];
  return given.flatMap((text) => (text ? ` ${text}` : [])).join("");
}

/** Text indented under a title. */
export function titled(title: string, text: string): string {
  return `${title}:\n${text.trimEnd().replace(/^(?=.)/gm, "    ")}`;
}

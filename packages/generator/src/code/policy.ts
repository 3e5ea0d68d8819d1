import type { CheckContext, RuleInfo, Validator } from "@pyvet/core";

/** Rules that the prompt states through their options, or that no honest answer comes near. */
const stated = /^security\/forbidden-(import|call|file-access|attribute|getattr|open)$/;
/** Packs that catch mistakes and set no policy. */
const mistakes = ["data", "anti-patterns", "typing", "import-order"];

/** What the active rules refuse, as a view for the system prompt. */
export function policyOf({ rules }: Validator, { modules }: CheckContext): object {
  const errors = rules.filter(({ severity }) => severity === "error");
  const optionsOf = (id: string) => errors.find(({ name }) => name === `security/${id}`)?.options;
  const list = (id: string, option: string): string[] =>
    [optionsOf(id)?.[option] ?? []].flat().map(String);

  const allow = list("forbidden-import", "allow");
  const forbid = list("forbidden-import", "forbid").filter((name) => !allow.includes(name));
  const allowed = [...new Set([...list("forbidden-import", "known"), ...allow])].filter(
    (name) => !forbid.includes(name) && (modules?.includes(name.replace(/\..*/, "")) ?? true),
  );
  return {
    allowedModules: allowed.join(", "),
    forbiddenModules: forbid.join(", "),
    forbiddenCalls: list("forbidden-call", "calls").join(", "),
    noFiles: optionsOf("forbidden-file-access")?.strict === true,
    rules: errors
      .filter(({ name, pack }) => !stated.test(name) && !mistakes.includes(pack))
      .map(describeRule),
  };
}

function describeRule({ description, message, note = "", options }: RuleInfo): string {
  return `${description ?? message} ${note}`
    .replace(/\$options\.(\w+)/g, (_, name: string) => [options[name]].flat().join(", "))
    .replace(/\$+[A-Z_]+\b/g, "something")
    .trim();
}

import type { PackSource } from "@pyvet/core";
import { printable } from "@pyvet/core/reporters";
import type { ExampleRunner, RuleTestResult } from "@pyvet/core/test";
import type { Executor } from "@pyvet/executor";
import { openExecutor } from "../../run/open-executor.js";
import type { ExecutorChoice } from "../../types.js";
import { builtInName, builtInPacks, type ProfileOptions } from "../profile-validator.js";
import { titled } from "./describe-rules.js";
import { isPack } from "./scaffold-rule.js";

/** Tests the named packs; with none, the pack in this folder, else the config's, else the built-in. */
export async function testRules(
  { config, packs = [], trust }: ProfileOptions,
  sandbox: ExecutorChoice = {},
): Promise<RuleTestResult[]> {
  const { testPack } = await import("@pyvet/core/test");
  const named = packs.length === 0 && isPack(".") ? ["."] : packs;
  const configured = [...new Set([...(config.packs ?? []), ...(config.analysis?.packs ?? [])])];
  const fallback = configured.length > 0 ? configured : Object.keys(builtInPacks);
  const root = named.length > 0 ? process.cwd() : config.root;
  const results: RuleTestResult[] = [];
  await using executor = startedOnUse(sandbox);
  for (const given of named.length > 0 ? named : fallback) {
    const name = builtInName(given);
    const source: PackSource = name ? (await builtInPacks[name]()).default : given;
    results.push(...(await testPack(source, { trust, root, executor })));
  }
  return results;
}

/** Only a watcher's examples need Python. */
function startedOnUse(choice: ExecutorChoice): ExampleRunner & AsyncDisposable {
  let executor: Promise<Executor> | undefined;
  return {
    async run(code, options) {
      executor ??= openExecutor(choice);
      return (await executor).run(code, options);
    },
    [Symbol.asyncDispose]: async () => (await executor?.catch(() => undefined))?.close(),
  };
}

export function formatTestResults(results: readonly RuleTestResult[]): string {
  const lines = results.flatMap(({ rule, examples, failures, warnings = [] }) => [
    `${failures.length > 0 ? "FAIL" : "ok  "}  ${rule} (${examples || "no"} example${examples === 1 ? "" : "s"})`,
    ...warnings.map(({ line, message }) => `      warning: line ${line}: ${message}`),
    ...failures.flatMap(({ code, message }) =>
      titled(message.replace(/\.$/, ""), code)
        .split("\n")
        .map((line) => `      ${line}`),
    ),
  ]);
  const failed = results.filter(({ failures }) => failures.length > 0).length;
  const untested = results.filter(({ examples, failures }) => !examples && !failures.length).length;
  const counts = `${results.length - failed - untested} passed, ${failed} failed`;
  const summary = untested > 0 ? `${counts}, ${untested} with no examples.` : `${counts}.`;
  return `${[...lines.map(printable), summary].join("\n")}\n`;
}

import { hash } from "node:crypto";
import * as z from "zod";
import type { CellOptions, Watcher } from "./contract.js";
import type { Doubt, RunError } from "./run-result.js";

/** The watchers that are on, as `python/pyvet_runtime/watching/roster.py` reads them. */
export interface Plan {
  /** The same for the same `json`, so that a process is sent that only once. */
  key: string;
  json: string;
}

const plans = new WeakMap<readonly Watcher[], Plan | undefined>();
const keyOf = (text: string): string => hash("sha256", text).slice(0, 16);

/** Undefined where there is nothing to watch with. */
export function planOf({ watchers, doubts }: CellOptions): Plan | undefined {
  if (!watchers || doubts === false) return undefined;
  if (!plans.has(watchers)) plans.set(watchers, makePlan(watchers.filter(({ on }) => on)));
  return plans.get(watchers);
}

function makePlan(on: readonly Watcher[]): Plan | undefined {
  if (on.length === 0) return undefined;
  const packs = new Map(on.map(({ sources }) => [sources, ""]));
  for (const sources of packs.keys()) packs.set(sources, keyOf(JSON.stringify(sources)));
  const json = JSON.stringify({
    packs: Object.fromEntries([...packs].map(([sources, key]) => [key, sources])),
    watchers: on.map(({ rule, module, sources, options, libraries }) => ({
      rule,
      pack: packs.get(sources),
      module,
      options,
      libraries,
    })),
  });
  return { key: keyOf(json), json };
}

const text = z.string().max(2000);
const raised = z.object({
  rule: z.string(),
  line: z.int().positive(),
  message: text,
  help: text.optional(),
  plain: text.optional(),
});

/** What the sandbox says of its watchers. The code can forge it, but cannot fail the run by it. */
export const watchedSchema = z
  .object({ doubts: z.array(raised).max(100), faults: z.record(z.string(), text) })
  .optional()
  .catch(undefined);

type Watched = z.infer<typeof watchedSchema>;

/** Only a watcher that is on can have doubts. Its help stands in where it gave none. */
export function doubtsOf(watched: Watched, watchers: readonly Watcher[] = []): Doubt[] {
  return (watched?.doubts ?? []).flatMap(({ rule, line, message, help, plain }) => {
    const watcher = watchers.find((one) => one.on && one.rule === rule);
    if (!watcher) return [];
    return { rule, line, message, help: help ?? watcher.help, ...(plain && { plain }) };
  });
}

/** The fault of a watcher that is under test. */
export function strictFault(
  watched: Watched,
  watchers: readonly Watcher[] = [],
): Omit<RunError, "stage"> | undefined {
  const failed = watchers.find(({ rule, strict }) => strict && watched?.faults[rule]);
  const message = failed && `The watcher ${failed.rule} failed: ${watched?.faults[failed.rule]}`;
  return message ? { kind: "runtime", message } : undefined;
}

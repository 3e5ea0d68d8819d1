import { suggest } from "../spec/nearest.js";
import type { Check, Fixture, Serializer, Spec, SpecBlock } from "../spec/spec.js";
import { SpecError } from "../spec/spec-error.js";

/** What a caller adds to a spec in code. */
export interface Supplied {
  functions: Record<string, string>;
  sources: string[];
  fixtures: Record<string, Fixture>;
  serializers: Record<string, Serializer>;
  filter?: readonly string[];
}

/** A spec with what was supplied, and with every name of a definition checked. */
export interface Plan extends Spec, Pick<Supplied, "functions" | "sources"> {}

/** Whether a block's target is this name, in full or by its last segments. */
export function isNamed(target: string, name: string): boolean {
  return target === name || target.endsWith(`.${name}`);
}

export function makePlan(spec: Spec, supplied: Supplied, ignoreDuration = false): Plan {
  const { functions, sources, filter } = supplied;
  const targets = spec.blocks.map(({ target }) => target);
  for (const name of filter ?? []) {
    if (targets.some((target) => isNamed(target, name))) continue;
    throw new SpecError(spec.file, undefined, `It has no "${name}". ${suggest(name, targets)}`);
  }
  if (filter?.length === 0) throw new SpecError(spec.file, undefined, "The filter is empty.");
  const kept = (checks: Check[]) => checks.filter(({ kind }) => kind !== "duration");
  const blocks = spec.blocks
    .filter(({ target }) => filter?.some((name) => isNamed(target, name)) ?? true)
    .map((block) => {
      const own = Object.keys(supplied.serializers).find((name) => isNamed(block.target, name));
      return own ? { ...block, serializer: { name: own, line: block.line } } : block;
    })
    .map((block) => {
      if (!ignoreDuration) return block;
      const cases = block.cases.map((one) => ({ ...one, checks: kept(one.checks) }));
      return { ...block, checks: kept(block.checks), cases };
    });
  const fixtures = { ...spec.fixtures, ...supplied.fixtures };
  const serializers = { ...spec.serializers, ...supplied.serializers };
  const plan = { ...spec, blocks, fixtures, serializers, functions, sources };
  for (const block of blocks) checkNames(plan, block);
  return plan;
}

function checkNames(plan: Plan, block: SpecBlock): void {
  const defined = <T>(kind: string, all: Record<string, T>, name: string, line: number): T => {
    if (Object.hasOwn(all, name)) return all[name] as T;
    const others = Object.keys(all).length > 0 ? ` ${suggest(name, Object.keys(all))}` : "";
    const problem = `The ${kind} "${name}" is not defined. Add it under "${kind}s".${others}`;
    throw new SpecError(plan.file, line, problem);
  };
  const { serializer } = block;
  if (serializer) defined("serializer", plan.serializers, serializer.name, serializer.line);
  for (const { name, line } of block.fixtures) {
    const fixture = defined("fixture", plan.fixtures, name, line);
    if (!/^TODO\b/.test(fixture.setup ?? fixture.cls ?? "")) continue;
    const problem = `The fixture "${name}" is a placeholder. Fill in "setup" with the path of a function that returns or yields its value, such as fixtures.make_${name}, or use "cls" with the path of its class.`;
    throw new SpecError(plan.file, fixture.line, problem);
  }
}

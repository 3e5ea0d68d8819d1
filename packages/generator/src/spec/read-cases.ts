import type { Analyzer } from "@pyvet/analyzer";
import { parse } from "yaml";
import { type ZodType, z } from "zod";
import type { Reading } from "../model/types.js";
import { splitBlocks } from "../reply/fences.js";
import { readObject } from "../reply/read-object.js";
import { assertionFault, loadingFault } from "./case-faults.js";
import type { InputForm } from "./input-form.js";
import type { DiscardedCase } from "./types.js";
import { hasKind, schemaOf, type ValueType } from "./value-type.js";
import { asPython, asYaml, quoted } from "./write-value.js";

/** A case as the model sends it. Whole numbers are bigints, so that `4` and `4.0` stay apart. */
interface ProposedCase {
  id: string;
  inputs: Record<string, unknown>;
  outcome: { returns?: unknown; raises?: string; assertion?: string };
}

/** A case as it stands in the spec. Nothing changes `lines` once they are written. */
export interface WrittenCase {
  id: string;
  lines: string[];
  call: string;
  wanted: string;
}

/** What the model's cases for one function look like. */
export interface CaseForm {
  name: string;
  inputs: InputForm;
  returns: ValueType;
  analyzer: Analyzer;
}

export function casesSchema({ inputs, returns }: CaseForm, most: number): ZodType {
  const outcome = z.union([
    z.object({ returns: schemaOf(returns).nonoptional() }),
    z.object({ raises: z.string() }),
    z.object({ assertion: z.string() }),
  ]);
  const one = z.object({ id: z.string(), inputs: inputs.schema, outcome });
  // A server that enforces the schema stops at `most`. From any other, more are welcome.
  return z.object({ cases: z.array(one).min(1).meta({ maxItems: most }) });
}

/** JSON.parse checks the shape, and would round a large integer, so YAML reads the values. */
export async function readCases(text: string, schema: ZodType): Promise<Reading<ProposedCase[]>> {
  const whole = splitBlocks(text).blocks.find(({ body }) => body.includes('"cases"'))?.body ?? text;
  const json = whole.slice(whole.indexOf("{"), whole.lastIndexOf("}") + 1);
  const checked = await readObject(json, schema);
  if (!("value" in checked)) return checked;
  const exact = parse(json, { schema: "json", intAsBigInt: true, uniqueKeys: false });
  return { value: exact.cases };
}

/** Writes the cases that are usable and that `earlier` lacks. */
export function writeCases(
  proposed: readonly ProposedCase[],
  form: CaseForm,
  earlier: readonly WrittenCase[],
): { added: WrittenCase[]; discarded: DiscardedCase[] } {
  const all = [...earlier];
  const discarded: DiscardedCase[] = [];
  for (const { id: label, inputs, outcome } of proposed) {
    const stem =
      label
        .replace(/[^\p{L}\p{N}]+/gu, "_")
        .replace(/^_|_$/g, "")
        .slice(0, 60) || "case";
    let id = stem;
    for (let n = 2; all.some((one) => one.id === id); n++) id = `${stem}_${n}`;
    const check = checkOf(outcome, form);
    if (typeof check === "string") {
      discarded.push({ id, reason: check });
      continue;
    }
    const lines = [form.inputs.yaml(inputs), check.line];
    const reason = loadingFault(lines);
    if (reason) discarded.push({ id, reason });
    if (reason || all.some((one) => one.lines.join() === lines.join())) continue;
    all.push({
      id,
      lines,
      call: `${form.name}(${form.inputs.python(inputs)})`,
      wanted: check.wanted,
    });
  }
  return { added: all.slice(earlier.length), discarded };
}

/** The case's check, or why it has none. */
function checkOf(
  outcome: ProposedCase["outcome"],
  { returns: type, analyzer }: CaseForm,
): { line: string; wanted: string } | string {
  if ("returns" in outcome) {
    const value = asPython(outcome.returns, type);
    // `expected` is `==`, and no one can predict the last digits of a float.
    const sent = typeof outcome.returns;
    const isFloat = sent === "number" || (sent === "bigint" && hasKind(type, "float"));
    const isInexact = isFloat && !hasKind(type, "int");
    const near = `abs(output - ${value}) <= 1e-9 * max(1, abs(${value}))`;
    const line = isInexact
      ? `assertion: ${quoted(near)}`
      : `expected: ${asYaml(outcome.returns, type)}`;
    return { line, wanted: `returns ${value}` };
  }
  if (typeof outcome.raises === "string") {
    const name = outcome.raises.match(/^\s*(?:\w+\.)*([A-Za-z_]\w*)\s*(?:$|[(:])/)?.[1];
    if (!name) return `${quoted(outcome.raises)} is not the name of an exception.`;
    return { line: `raises: ${quoted(name)}`, wanted: `raises ${name}` };
  }
  const assertion = String(outcome.assertion)
    .trim()
    .replace(/^assert\s+/, "");
  const fault = assertionFault(analyzer, assertion);
  if (fault) return fault;
  return { line: `assertion: ${quoted(assertion)}`, wanted: `satisfies ${assertion}` };
}

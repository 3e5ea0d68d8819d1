import type { Value } from "@pyvet/executor";
import type { Answer } from "./plain.js";

/** Right is one value, alone in the result or else on the last printed line, within 0.1%. */
export function isRight({ success, result, stdout }: Answer["run"], expected: Value): boolean {
  const given = result === null ? stdout.trim().split("\n").at(-1) : onlyValue(result);
  if (!success || given === undefined) return false;
  if (typeof expected !== "number")
    return given === expected || `${given}`.endsWith(` ${expected}`);
  const number = typeof given === "string" ? given.match(/-?\d+(\.\d+)?/g)?.at(-1) : given;
  return Math.abs(Number(number) - expected) <= Math.abs(expected) / 1000;
}

function onlyValue(value: Value): string | number | undefined {
  if (typeof value === "string" || typeof value === "number") return value;
  if (typeof value !== "object" || value === null) return undefined;
  const [first, ...rest] = Object.values("data" in value ? (value.data as Value[]) : value);
  return first === undefined || rest.length > 0 ? undefined : onlyValue(first);
}

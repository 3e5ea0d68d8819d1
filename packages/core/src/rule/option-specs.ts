import { ConfigError, type ConfigLocation, unknownName } from "../yaml/config-error.js";
import type { OptionDeclarations, OptionSpec, Options, OptionValue } from "./types.js";

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

/** Writes each declaration in full. */
export function specsOf(declarations: OptionDeclarations = {}): OptionSpecs {
  return Object.fromEntries(
    Object.entries(declarations).map(([name, declared]) => [
      name,
      typeof declared === "object" && "default" in declared ? declared : { default: declared },
    ]),
  );
}

export function defaultsOf(specs: OptionSpecs): Options {
  return Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, spec.default]));
}

/** Throws unless `name` is an option, and `value` has its type and is among its choices. */
export function checkOption(
  specs: OptionSpecs,
  name: string,
  value: unknown,
  where: () => ConfigLocation,
): asserts value is OptionValue {
  const spec = Object.hasOwn(specs, name) ? specs[name] : undefined;
  if (!spec) throw unknownName("option", name, Object.keys(specs), where());
  const expected = typeOf(spec.default);
  if (typeOf(value) !== expected) {
    const reason = `The option "${name}" takes ${expected}, not ${JSON.stringify(value)}.`;
    throw new ConfigError(reason, where());
  }
  const { choices } = spec;
  const stray = choices && [value].flat().find((item) => !choices.includes(String(item)));
  if (choices && stray !== undefined) throw unknownName(name, String(stray), choices, where());
}

function typeOf(value: unknown): string | undefined {
  if (typeof value === "boolean") return "true or false";
  if (typeof value === "string") return "text";
  if (typeof value === "number") return Number.isFinite(value) ? "a number" : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  if (Object.values(value).some((item) => typeof item !== "string")) return undefined;
  return Array.isArray(value) ? "a list of text" : "a mapping of text to text";
}

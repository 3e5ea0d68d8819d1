import type { WrittenCase } from "./read-cases.js";
import { yamlKey } from "./write-value.js";

/** All of a spec but its cases. The maps hold each definition's YAML. */
export interface SpecHead {
  target: string;
  fixtures: Map<string, string>;
  serializers: Map<string, string>;
  /** What the function's block names. */
  uses?: { fixtures: string[]; serializer?: string };
}

export const placeholder = [
  "# TODO: name the function that makes this value, as `setup: MODULE.FUNCTION`,",
  "# or its class, as `cls: MODULE.CLASS`.",
  "setup: TODO",
].join("\n");

/** These stand in where a spec is only loaded, since one with no target or case is refused. */
export const anyHead: SpecHead = { target: "len", fixtures: new Map(), serializers: new Map() };
const anyCase = { id: "any", lines: ["inputs: []", "raises: any?"] };

/** Only spaces are added, so the lines of a block scalar keep their content. */
const indented = (text: string, depth: number): string =>
  text.replace(/\n$/, "").replace(/^(?=.)/gm, " ".repeat(depth));

function section(key: string, definitions: Map<string, string>): string[] {
  const entries = [...definitions].map(
    ([name, text]) => `  ${yamlKey(name)}:\n${indented(text, 4)}`,
  );
  return entries.length > 0 ? [`${key}:`, ...entries, ""] : [];
}

/** `doubts` holds a comment for each case that the code fails, by id. */
export function writeSpec(
  { target, fixtures, serializers, uses }: SpecHead,
  cases: readonly Pick<WrittenCase, "id" | "lines">[] = [anyCase],
  doubts: ReadonlyMap<string, string> = new Map(),
): string {
  const dataset = cases.flatMap(({ id, lines }) => [
    ...(doubts.has(id) ? [`    # ${doubts.get(id)?.replace(/[\p{C}\s]+/gu, " ")}`] : []),
    "    - case:",
    indented([`id: ${yamlKey(id)}`, ...lines].join("\n"), 8),
  ]);
  return [
    ...section("fixtures", fixtures),
    ...section("serializers", serializers),
    `${yamlKey(target)}:`,
    ...(uses?.fixtures.length ? [`  fixture: [${uses.fixtures.map(yamlKey).join(", ")}]`] : []),
    ...(uses?.serializer ? [`  serializer: ${yamlKey(uses.serializer)}`] : []),
    "  dataset:",
    ...dataset,
    "",
  ].join("\n");
}

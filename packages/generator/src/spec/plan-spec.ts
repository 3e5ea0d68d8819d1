import { createAnalyzer } from "@pyvet/analyzer";
import { createRunner, type EvalRunner, FunctionError, parseSpec } from "@pyvet/evals";
import { type Inspection, inspectFunction, outlineDefinitions } from "@pyvet/evals/internal";
import { type Assignment, assignParameters } from "./assign-parameters.js";
import { type Definitions, definitionText, withSources } from "./definitions.js";
import { type Input, inputForm, inputsOf, isLoose } from "./input-form.js";
import { ProjectFixtures } from "./project-fixtures.js";
import type { CaseForm } from "./read-cases.js";
import type { Subject } from "./subject.js";
import type { SpecDefinitions } from "./types.js";
import { asResult, hasKind, returnTypeOf, type ValueType } from "./value-type.js";
import { anyHead, placeholder, type SpecHead, writeSpec } from "./write-spec.js";

const writesToDatabase =
  /\b(insert into|update \S+ set|delete from)\b|\.(commit|flush)\(|session\.(add|delete|merge)/i;

/** All that the program decides about a spec before the model writes a case. */
export interface SpecPlan {
  head: SpecHead;
  form: CaseForm;
  placeholders: string[];
  /** Inputs that get plain data, which may not be what the function takes. */
  loose: { names: string[]; advice: string };
  warnings: string[];
  /** What the prompts say of fixtures, types and the serializer. */
  view: object;
  runnerFor(yaml: string): EvalRunner;
}

export async function planSpec(
  { fn, target, run, stub }: Subject,
  definitions: Definitions,
  given: SpecDefinitions,
): Promise<SpecPlan> {
  const analyzer = await createAnalyzer();
  const { parsed } = definitions;
  const runnerOf = (yaml: string, used: SpecHead, byParameter?: Record<string, string>) => {
    const spec = parseSpec(yaml, { file: `the spec of ${fn.name}` });
    const runner = withSources(createRunner(spec, run), given, used, byParameter);
    return fn.code && !fn.file ? runner.withFunctions({ [target]: fn.code }) : runner;
  };
  const offered = { ...anyHead, fixtures: definitions.fixtures };
  const inspected = runnerOf(writeSpec(offered), offered);
  const inspection = stub
    ? await inspectFunction(inspected.withFunctions({ [target]: stub }), target)
    : fn.code || offered.fixtures.size > 0
      ? await inspectFunction(inspected, fn.code ? target : undefined)
      : { parameters: {}, needs: {} };
  const project = new ProjectFixtures(run);
  const { useFixtures: wanted = [] } = given;
  for (const name of wanted) {
    if (definitions.fixtures.has(name) || (await project.has(name))) continue;
    const known = [...new Set([...definitions.fixtures.keys(), ...project.names])].join(", ");
    const advice =
      project.problem ?? `Define it in --fixtures${known && `, or choose from: ${known}`}.`;
    throw new FunctionError(`There is no fixture "${name}" to use. ${advice}`);
  }
  const assigned = await assignParameters(fn, inputsOf(analyzer, fn), {
    definitions,
    inspection,
    serializer: given.serializer,
    wanted,
    hasFixture: (name) => project.has(name),
  });
  const { fixtures: listed, inputs, serializer: chosen } = assigned;

  const isDefined = (name: string): boolean =>
    definitions.fixtures.has(name) &&
    !(parsed.fixtures[name]?.setup ?? parsed.fixtures[name]?.cls)?.startsWith("TODO");
  // A set is walked to its end, also where it grows.
  const used = new Set(listed);
  for (const name of used) for (const need of inspection.needs[name] ?? []) used.add(need);
  const fromProject: string[] = [];
  for (const name of used) {
    if (!definitions.fixtures.has(name) && (await project.has(name))) fromProject.push(name);
  }
  const own = [...used].filter((name) => !fromProject.includes(name));
  const placeholders = own.filter((name) => !isDefined(name));
  const textOf = (name: string): string =>
    (isDefined(name) && definitions.fixtures.get(name)) || placeholder;
  const head: SpecHead = {
    target,
    fixtures: new Map(own.map((name) => [name, textOf(name)])),
    serializers: new Map(),
    uses: { fixtures: listed, serializer: chosen?.name },
  };
  if (chosen) {
    const text = chosen.byParameter
      ? definitionText({ schema: chosen.byParameter })
      : definitions.serializers.get(chosen.name);
    head.serializers.set(chosen.name, text ?? "");
  }
  const runnerFor = (yaml: string): EvalRunner => runnerOf(yaml, head, chosen?.byParameter);

  // Whatever cannot be imported is found here, before the model is paid for.
  const defined = new Map([...head.fixtures].filter(([name]) => isDefined(name)));
  const canRun = fn.code !== "" && placeholders.length === 0;
  const self = inputs.some(({ name }) => name === "self") ? "self: {}" : "";
  const probe = canRun
    ? writeSpec(head, [{ id: "any", lines: [`inputs: {${self}}`] }])
    : writeSpec({ ...anyHead, fixtures: defined, serializers: head.serializers });
  const outlines =
    canRun || defined.size > 0 || chosen ? await outlineDefinitions(runnerFor(probe)) : undefined;

  const returns = asResult(inspection.returns?.shape ?? returnTypeOf(analyzer, fn));
  const { schema, serializer: byFunction } = chosen?.serializer ?? {};
  const byParameter = typeof schema === "object" ? Object.entries(schema) : undefined;
  const objects = [...(inspection.owner ? ["self"] : []), ...listed];
  const returnsNothing =
    returns.kind === "none" || (fn.code !== "" && !/\breturn[ \t]+\S|\byield\b/.test(fn.code));
  const named = objects.map((name) => `\`${name}\``).join(" or ");
  const once = classesOnce();
  const fixtures = [...new Set([...used, ...project.usedBy(fromProject)])].map((name) => ({
    name,
    definition: own.includes(name) ? textOf(name).trim() : "It is a pytest fixture.",
    outline: once(own.includes(name) ? outlines?.fixtures[name] : project.get(name)?.outline),
    isPlaceholder: placeholders.includes(name),
    isSelf: name === assigned.instance,
    isIndirect: !listed.includes(name),
    isShared: (parsed.fixtures[name] ?? project.get(name))?.scope !== "case",
  }));
  // What a function does with a fixture's data depends on names that its source does not explain.
  const around = listed.length > 0 ? inspection.surroundings : undefined;
  const shown = fixtures.map(({ outline }) => outline).join("\n");
  const writes = listed.length > 0 && writesToDatabase.test(fn.code);
  const view = {
    changed: returnsNothing && named,
    written: !returnsNothing && writes && named,
    hasSession: writes && /session/i.test(fn.code + shown),
    imports: around?.imports.join("\n"),
    hasFixtures: listed.length > 0,
    fixtures,
    types: typesView(inspection, assigned, returns, around?.classes ?? [], shown),
    serializer: chosen && {
      byType: typeof schema === "string" && schema,
      byParameter: byParameter?.map(([key, path]) => `\`${key}\` by \`${path}\``).join(", "),
      byFunction,
      paths: byFunction ?? byParameter?.map(([, path]) => path).join(", ") ?? schema,
      outline: outlines?.serializers[chosen.name] ?? "",
    },
  };
  const isSerialized = ({ name }: Input): boolean =>
    chosen !== undefined && (byParameter?.some(([key]) => key === name) ?? true);
  const loose = inputs.filter((one) => isLoose(one) && !isSerialized(one)).map(({ name }) => name);
  const advice = project.problem ?? "Give it a type, or a fixture of its name.";
  const warnings = project.problem && placeholders.length > 0 ? [project.problem] : [];
  const written = inputForm(inputs, chosen?.serializer);
  const form = { name: fn.name, inputs: written, returns, objects, analyzer };
  return { head, form, placeholders, loose: { names: loose, advice }, warnings, view, runnerFor };
}

/** Gives each outline without the classes that an earlier one had. */
function classesOnce(): (outline?: string) => string {
  const seen = new Set<string>();
  const isNew = (part: string): unknown => !seen.has(part) && seen.add(part);
  return (outline = "") =>
    outline
      .split(/\n\n(?=class )/)
      .filter(isNew)
      .join("\n\n");
}

/** The classes that cases have to write, and which kinds of value need a word on how. */
function typesView(
  { parameters, returns, owner }: Inspection,
  { inputs, serializer }: Assignment,
  result: ValueType,
  named: readonly string[],
  shown: string,
): object {
  const self = inputs.find(({ name }) => name === "self");
  const typed = [
    ...Object.keys(self?.type.fields ?? {}).map((name) => owner?.parameters[name]),
    ...(serializer ? [] : inputs.map(({ name }) => parameters[name])),
    returns,
  ];
  const classes = [
    ...(owner ? [owner.outline] : []),
    ...typed.flatMap((one) => one?.classes ?? []),
    ...named,
  ];
  const types = [...inputs.map(({ type }) => type), result];
  const has = (...kinds: ValueType["kind"][]): boolean =>
    kinds.some((kind) => types.some((type) => hasKind(type, kind)));
  return {
    classes: [...new Set(classes)].filter((one) => !shown.includes(one)).join("\n\n"),
    hasSelf: self !== undefined,
    hasObjects: has("record", "object"),
    hasChoices: classes.length > 0 && has("choice"),
    hasDecimals: has("decimal"),
    hasPaths: has("path"),
    hasDurations: has("timedelta"),
    hasTables: has("table"),
  };
}

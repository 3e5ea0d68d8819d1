import type { Binding } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import { argumentsOf } from "../values/call-arguments.js";
import type { Callers } from "./callers.js";
import { isConvertedParameter, isEnumParameter, isValidatedField } from "./declared-values.js";
import { raisedIn } from "./exceptions.js";
import { inputsOfExpression, inputsOfOutsideCall } from "./expression-inputs.js";
import { fieldsOf, isGivenField } from "./fields.js";
import { classOfReceiver, homeOf, lastName, passedFor, resultsOf } from "./functions.js";
import { Guards } from "./guard-calls.js";
import { type HeldFunction, heldFunctions } from "./held-functions.js";
import type { ImportedNames } from "./imported-names.js";
import { withPreset } from "./invocations.js";
import { type Keys, Ways, whole } from "./keys.js";
import type { Defined, Meanings } from "./meanings.js";
import { inputsOfBinding, inputsOfMember, inputsOfName } from "./name-inputs.js";
import { inputsOfFormField, inputsOfSchemaField } from "./schema-fields.js";
import type { FlowQuery, Guard, SourceFile } from "./types.js";
import { type Caller, type Catching, type Inputs, quote, type Step, type Value } from "./value.js";

/** A source, and what happens to its value up to some place. */
export interface Found {
  readonly source: Value;
  readonly steps: readonly Step[];
}

/** What a function's result is made from: a source, or else some of its parameters. */
interface Summary {
  readonly found?: Found | undefined;
  readonly parameters: readonly (Value & { readonly binding: Binding })[];
  /** What it reads that is the same for every call. The outermost search follows these, once for all. */
  readonly shared: readonly Value[];
}

/** A value that a search has come to, with the one that it is an input of. */
interface Visit {
  readonly value: Value;
  readonly id: string;
  readonly into: Visit | undefined;
}

const MOST_STEPS = 50;
/** Of calls within calls. A deeper function is taken for one from outside the project. */
const DEEPEST_CALL = 12;
/** A value that grows in thousands of branches takes quadratic time. */
const MOST_WORK = 1_000_000;
const MOST_WORK_ELSEWHERE = 200_000;

/**
 * Follows values backwards to the nearest source. Each function is summed up once, so a value that
 * goes into a call comes out of that call alone.
 */
export class Search {
  readonly #verdicts = new Map<string, Found | undefined>();
  readonly #summaries = new Map<string, Summary | undefined>();
  readonly #ways = new Ways();
  readonly #guards: Guards | undefined;
  #depth = 0;
  #workLeft: number;
  #workLeftElsewhere = MOST_WORK_ELSEWHERE;

  /** With `limit`, the search ends quietly after that much work. */
  constructor(
    private readonly own: SourceFile,
    private readonly meanings: Meanings,
    private readonly callers: Callers,
    private readonly imported: ImportedNames,
    private readonly query: FlowQuery,
    private readonly limit?: number,
  ) {
    this.#guards = query.guardsIn && new Guards(meanings, query.guardsIn);
    this.#workLeft = limit ?? MOST_WORK + 10 * own.module.nodeCount;
  }

  find(node: SyntaxNode): Found | undefined {
    return this.#explore([{ at: this.own, node, keys: whole }]).found;
  }

  /** With `within`, the search ends at that function's parameters, and its verdicts hold only there. */
  #explore(starts: Inputs, within?: SyntaxNode): Summary {
    const verdicts = within ? undefined : this.#verdicts;
    const visits = new Map<string, Visit>();
    const bindings = new Set<Binding>();
    const parameters: Summary["parameters"][number][] = [];
    const shared: Value[] = [];
    const add = (input: Value | undefined, into?: Visit): void => {
      const isDeep = input && input.keys.length > 1;
      const value = isDeep ? { ...input, keys: this.#ways.admit(input.node, input.keys) } : input;
      if (value?.isGuess && this.query.guesses === false) return;
      // After many branches, each use lists the same bindings again.
      if (value?.binding && value.keys.length === 0) {
        if (bindings.has(value.binding)) return;
        bindings.add(value.binding);
      }
      const id = value && idOf(value);
      if (id && !visits.has(id)) visits.set(id, { value, id, into });
    };
    for (const start of starts) add(start);
    for (const visit of visits.values()) {
      const { value, id } = visit;
      const { binding } = value;
      let outcome: Found | Inputs | undefined;
      if (verdicts?.has(id)) outcome = verdicts.get(id);
      else if (value.isShared && within && !within.contains(value.node))
        shared.push({ ...value, steps: carry({ source: value, steps: [] }, visit).steps });
      else if (
        binding?.kind === "parameter" &&
        binding.scope.node === within &&
        !classOfReceiver(value.at.module, binding)
      ) {
        parameters.push({
          ...value,
          binding,
          steps: carry({ source: value, steps: [] }, visit).steps,
        });
      } else outcome = this.#examine(visit);
      if (!outcome) continue;
      if ("source" in outcome)
        return { found: carry(outcome, visit, verdicts), parameters: [], shared: [] };
      if (this.#spend(value.at, workOf(value, outcome)))
        for (const input of outcome) add(input, visit);
    }
    for (const id of visits.keys()) verdicts?.set(id, undefined);
    return { parameters, shared };
  }

  #spend(at: SourceFile, work: number): boolean {
    if (at !== this.own && !this.limit) {
      this.#workLeftElsewhere -= work;
      return this.#workLeftElsewhere > 0;
    }
    this.#workLeft -= work;
    if (this.#workLeft > 0 || this.limit) return this.#workLeft > 0;
    throw new Error("A value is built in too many steps. Split the code.");
  }

  #examine({ value, into }: Visit): Found | Inputs {
    if (this.#workLeft <= 0 && this.limit) return [];
    if (value.catching) return this.#inputsOfRaising(value, value.catching);
    const { at, node, binding } = value;
    const { isSource, isSanitizer, unknown } = this.query;
    const isTested = !binding || binding.kind === "parameter" || binding.kind === "except";
    if (isTested && holds(isSanitizer, value)) return [];
    if (isEnumParameter(value, this.meanings) || isConvertedParameter(value)) return [];
    const guard = binding ? undefined : this.#guardOf(at, node);
    const equals = guard && !unknown ? equalsOf(value, guard) : [];
    if (guard && node.kind !== "identifier") return equals;
    if (isTested && !guard && holds(isSource, value)) {
      // A trace begins where the source is read, and not at a name that it was given.
      const aliased =
        node.kind === "identifier" &&
        !binding &&
        at.module
          .valuesOf(node)
          .some((one) => one !== node && holds(isSource, { ...value, node: one }));
      if (!aliased) return { source: value, steps: [] };
    }
    const inputs = this.#inputsOf(value, guard);
    if ("source" in inputs) return inputs;
    if (equals.length > 0) return [...inputs, ...equals];
    if (!unknown || !inputs.includes(undefined)) return inputs;
    const isPlain =
      !binding || (binding.kind === "parameter" && !classOfReceiver(at.module, binding));
    return { source: isPlain ? value : (into?.value ?? value), steps: [] };
  }

  #guardOf(at: SourceFile, node: SyntaxNode): Guard | undefined {
    if (!this.#guards || !/^(identifier|attribute|subscript|call)$/.test(node.kind))
      return undefined;
    return this.#guards.passedBy(at, node);
  }

  #inputsOf(value: Value, guard: Guard | undefined): Found | Inputs {
    const { node, binding } = value;
    if (binding?.kind === "parameter") return this.#inputsOfParameter(value, binding);
    if (binding) return inputsOfBinding(value, binding, this.meanings);
    if (node.kind === "identifier") return this.#inputsOfName(value, guard);
    return (
      inputsOfSchemaField(value, this.meanings) ??
      inputsOfFormField(value, this.meanings) ??
      (node.kind === "call" ? this.#inputsOfCall(value) : inputsOfExpression(value))
    );
  }

  #inputsOfName(value: Value, guard: Guard | undefined): Found | Inputs {
    if (this.query.guesses === false && isValidatedField(value, this.meanings)) return [];
    const inputs: (Value | undefined)[] = [];
    for (const input of inputsOfName(value, this.meanings, guard?.condition)) {
      if (!input?.by) {
        inputs.push(input);
        continue;
      }
      const { definition, caller } = input.by;
      const summary = this.#summary(`store ${idOf(input)}`, definition, () => [input]);
      if (summary?.found) return summary.found;
      for (const parameter of summary?.parameters ?? []) inputs.push(...passed(parameter, caller));
      inputs.push(...(summary?.shared ?? []));
    }
    return inputs;
  }

  #callersOf(at: SourceFile, definition: SyntaxNode): readonly Caller[] {
    const { callers: follows = true, unknown } = this.query;
    // Anyone may call a public function, whatever the project itself passes.
    if (!follows || (unknown && !isPrivate(at, definition))) return [];
    return unknown ? this.callers.within(at, at, definition) : this.callers.of(at, definition);
  }

  #inputsOfSelf(owner: Defined, keys: Keys): Inputs {
    const members = inputsOfMember(owner, keys, this.meanings);
    if (!isGivenField(owner, keys[0], this.meanings)) return members;
    const message = `It is passed to ${lastName(owner.node)}.`;
    const given = this.#callersOf(owner.at, owner.node).flatMap(({ at, call }) =>
      fieldsOf({ at, node: call, keys }, owner, this.meanings).map((field) => ({
        ...field,
        isShared: true,
        steps: [{ at, node: field.node, message }],
      })),
    );
    return [...members, ...given];
  }

  #inputsOfParameter({ at, keys }: Value, parameter: Binding): Inputs {
    const owner = classOfReceiver(at.module, parameter);
    if (owner) return this.#inputsOfSelf({ kind: "class", at, node: owner }, keys);
    const callers = this.#callersOf(at, parameter.scope.node);
    if (callers.length === 0) return [undefined];
    return callers.flatMap((caller) => {
      const given = passed({ at, node: parameter.node, keys, binding: parameter }, caller);
      return isOnSelf(caller) ? given : given.map((value) => ({ ...value, isShared: true }));
    });
  }

  #inputsOfCall(value: Value): Found | Inputs {
    const { at, node: call, keys } = value;
    const callees = this.meanings.definitionsOf(at, call.field("function"));
    const held = heldFunctions(this.meanings, at, call.field("function")).filter(
      ({ kind }) => kind !== "class",
    );
    // A container may have been given other functions than those that it was written with.
    const isKnown = callees.length > 0 || (held.length === 1 && held[0]?.preset);
    const inputs = isKnown ? [] : [...inputsOfOutsideCall(value, this.imported)];
    for (const callee of [...callees, ...held] as HeldFunction[]) {
      const [called] = this.meanings.run(callee);
      const summary =
        called && this.#summaryOf(called, keys, callee.kind === "class" ? callee : undefined);
      if (summary?.found) return summary.found;
      if (!called || !summary) {
        if (callee.kind !== "class") inputs.push(...inputsOfOutsideCall(value, this.imported));
        else
          inputs.push(
            ...fieldsOf(value, callee, this.meanings),
            ...inputsOfMember(callee, keys, this.meanings).filter(Boolean),
          );
        continue;
      }
      const caller = { at, call, isBound: called.kind === "method", preset: callee.preset };
      for (const parameter of summary.parameters) inputs.push(...passed(parameter, caller));
      inputs.push(...summary.shared);
    }
    return inputs;
  }

  /** What the exceptions of a call to one of the project's functions are made from. */
  #inputsOfRaising({ at, node: call, keys }: Value, catching: Catching): Found | Inputs {
    const inputs: Value[] = [];
    for (const callee of this.meanings.calledBy(at, call)) {
      const id = idOf({ at: callee.at, node: callee.node, keys, catching });
      const summary = this.#summary(id, callee.node, () =>
        raisedIn(callee.at, callee.node.field("body"), keys, catching),
      );
      if (summary?.found) return summary.found;
      const caller = { at, call, isBound: callee.kind === "method" };
      for (const parameter of summary?.parameters ?? []) inputs.push(...passed(parameter, caller));
      inputs.push(...(summary?.shared ?? []));
    }
    return inputs;
  }

  /** Undefined where a function's body does not tell, as when it is abstract or calls itself. */
  #summaryOf({ at, node }: Defined, asked: Keys, made: Defined | undefined): Summary | undefined {
    const keys = this.#ways.admit(made?.node ?? node, asked);
    const returning = (part: Omit<Value, "at">): Value => ({
      ...part,
      at,
      steps: [
        { at, node: part.node, message: `It is returned by ${lastName(node) ?? "a lambda"}.` },
      ],
    });
    return this.#summary(idOf({ at: made?.at ?? at, node: made?.node ?? node, keys }), node, () =>
      made
        ? inputsOfMember(made, keys, this.meanings)
        : resultsOf(at.module, node, keys).map(returning),
    );
  }

  #summary(id: string, definition: SyntaxNode, listStarts: () => Inputs): Summary | undefined {
    if (this.#summaries.has(id) || this.#depth >= DEEPEST_CALL) return this.#summaries.get(id);
    const starts = listStarts();
    this.#summaries.set(id, undefined);
    if (starts.length === 0 || starts.includes(undefined)) return undefined;
    this.#depth++;
    const summary = this.#explore(starts, definition);
    this.#depth--;
    this.#summaries.set(id, summary);
    return summary;
  }
}

/** Such a call may be on behalf of the one being summed up, as `super().__init__(name)` is. */
function isOnSelf({ call }: Caller): boolean {
  const object = call.field("function")?.field("object");
  return (
    /^(self|cls|super)$/.test((object?.field("function") ?? object)?.text ?? "") ||
    lastName(call.field("function")) === "__init__"
  );
}

/** A value that has been found equal to another is only as safe as that one. */
function equalsOf({ at, keys }: Value, { condition, checked }: Guard): Value[] {
  const [left, operator, right] = condition.children;
  if (checked.parent !== condition || !/^[=!]=$/.test(operator?.kind ?? "")) return [];
  const node = checked === left ? right : left;
  return node
    ? [
        {
          at,
          node,
          keys,
          steps: [{ at, node: checked, message: `It is equal to ${quote(at, checked)}.` }],
        },
      ]
    : [];
}

/** What has only been looked over costs far less than an input that is followed. */
function workOf({ at, node, binding }: Value, inputs: Inputs): number {
  const uses = binding ? undefined : at.module.referenceOf(node)?.variable?.references;
  const followed = inputs.reduce((count, input) => count + (input?.binding ? 0 : 1), 1);
  return followed + (inputs.length + (uses ?? node.namedChildren).length) / 32;
}

function idOf({ at, node, keys, binding, catching }: Value): string {
  const role = catching ? `!${catching.taken}!${catching.stopped}!` : binding ? "=" : " ";
  return `${node.id}${role}${keys.join("\0")}\0${at.file}`;
}

/** Tries a test on a value's node, on what a call calls, and on the whole of a parameter or a handler. */
function holds(test: FlowQuery["isSource"], { at, node, binding }: Value): boolean {
  if (!test) return false;
  const { file, module } = at;
  const other = binding?.declaration ?? node.field("function");
  return (
    test({ file, module, node }) ||
    (!!other && other !== node && test({ file, module, node: other }))
  );
}

/** Takes a source's value from a visit to where the search began, and notes the verdict on the way. */
function carry(start: Found, from: Visit, verdicts?: Map<string, Found | undefined>): Found {
  let found = start;
  for (let visit: Visit | undefined = from; visit; visit = visit.into) {
    verdicts?.set(visit.id, found);
    const { steps } = visit.value;
    if (steps && found.steps.length < MOST_STEPS) {
      found = { source: found.source, steps: [...found.steps, ...steps].slice(0, MOST_STEPS) };
    }
  }
  return found;
}

/** What one call gives a parameter: an argument, or else the default. */
function passed(parameter: Value & { binding: Binding }, caller: Caller): Value[] {
  const { at, call, isBound, preset, given = argumentsOf(call) } = caller;
  const { binding, keys, steps = [] } = parameter;
  const arrival = {
    at: parameter.at,
    node: binding.node,
    message: `It arrives as the parameter ${binding.name}.`,
  };
  const parts = passedFor(binding, keys, preset ? withPreset(given, preset.call) : given, isBound);
  const fallback = parts.length === 0 && binding.declaration.field("value");
  if (fallback) return [{ at: parameter.at, node: fallback, keys, steps: [arrival, ...steps] }];
  return parts.map((part) => {
    const from = preset && part.node.closest("call") === preset.call ? preset : { at, call };
    const message = `It is passed to ${lastName(from.call.field("function")) ?? "a function"}.`;
    return {
      ...part,
      at: from.at,
      steps: [{ at: from.at, node: part.node, message }, arrival, ...steps],
    };
  });
}

function isPrivate({ module }: SourceFile, definition: SyntaxNode): boolean {
  const isNested = homeOf(module, definition)?.kind === "function";
  return isNested || /^_(?!_.*__$)/.test(lastName(definition) ?? "");
}

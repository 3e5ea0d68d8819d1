import type { Binding } from "../names/types.js";

/** Where paths meet, a variable holds what it held on any of them. */
export class Join {
  /** Known without listing the inputs' inputs. False is not final, since a loop adds to its head. */
  readonly holdsBinding: boolean;
  outcomes: Outcomes | undefined;

  constructor(readonly inputs: Held[]) {
    this.holdsBinding = inputs.some(holdsBinding);
  }
}

export function holdsBinding(held: Held): boolean {
  return held instanceof Join ? held.holdsBinding : Boolean(held);
}

/** What a variable holds: `undefined` until this flow touches it, `null` once it is deleted. */
export type Held = Binding | Join | null | undefined;

/**
 * What each variable holds, as a tree of fixed depth that is never changed in place. States share
 * their branches, so keeping one is free and merging two costs only as much as they differ.
 */
export type State = readonly (State | Held)[] | undefined;

const BITS = 3;
const WIDTH = 1 << BITS;

const blank = (): (State | Held)[] => new Array(WIDTH).fill(undefined);

export function depthFor(slots: number): number {
  let depth = 0;
  while (WIDTH ** (depth + 1) < slots) depth++;
  return depth;
}

export function read(state: State, depth: number, slot: number): Held {
  const item = state?.[(slot >>> (depth * BITS)) % WIDTH];
  return depth === 0 ? (item as Held) : read(item as State, depth - 1, slot);
}

export function write(state: State, depth: number, slot: number, held: Held): State {
  const copy = state ? state.slice() : blank();
  const index = (slot >>> (depth * BITS)) % WIDTH;
  copy[index] = depth === 0 ? held : write(copy[index] as State, depth - 1, slot, held);
  return copy;
}

/**
 * Adds `second` to `first`, which holds `known` already. Each statement of a `try` may jump to its
 * handler, and this way costs only what it changed.
 */
export function merge(first: State, known: State, second: State, depth: number): State {
  if (first === second || known === second) return first;
  const merged = first ? first.slice() : blank();
  for (let index = 0; index < WIDTH; index++) {
    const a = merged[index];
    const b = second?.[index];
    if (a === b || known?.[index] === b) continue;
    merged[index] =
      depth === 0
        ? new Join([a as Held, b as Held])
        : merge(a as State, known?.[index] as State, b as State, depth - 1);
  }
  return merged;
}

/** The possibilities behind one `Held`. */
export interface Outcomes {
  readonly bindings: readonly Binding[];
  readonly untouched: boolean;
  readonly deleted: boolean;
}

export function outcomes(held: Held): Outcomes {
  if (!(held instanceof Join)) {
    return { bindings: held ? [held] : [], untouched: held === undefined, deleted: held === null };
  }
  if (held.outcomes) return held.outcomes;
  const seen = new Set<Held>([held]);
  const bindings: Binding[] = [];
  for (const item of seen) {
    if (item instanceof Join) for (const input of item.inputs) seen.add(input);
    else if (item) bindings.push(item);
  }
  bindings.sort((a, b) => a.node.id - b.node.id);
  held.outcomes = { bindings, untouched: seen.has(undefined), deleted: seen.has(null) };
  return held.outcomes;
}

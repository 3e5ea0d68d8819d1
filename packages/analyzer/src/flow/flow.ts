import type { Binding, Variable } from "../names/types.js";
import {
  depthFor,
  type Held,
  Join,
  merge,
  type Outcomes,
  outcomes,
  read,
  type State,
  write,
} from "./state.js";

/** A place in the code that jumps lead to. */
export class Point {
  /** Most loops have no `break` or `continue`, and their points then need no event. */
  isTarget = false;
  state: State = undefined;
  /** The last state that was merged into `state`. */
  latest: State = undefined;
  reached: "no" | "from-dead-code" | "yes" = "no";
}

/** How many events of its flow come before a place in the code. */
export type Moment = number;

/** The moment after the flow has ended, by any way but an exception. */
export const END: Moment = -1;

type Op =
  ("bind" | "maybe-bind" | "unbind") | ("branch" | "jump" | "land") | ("loop" | "repeat" | "stop");

/** All events have one shape. The first three ops have a binding, and the next three a point. */
interface Event {
  readonly op: Op;
  readonly binding: Binding | undefined;
  readonly point: Point | undefined;
  /** The state after it, once the flow is solved. */
  after: State;
}

/**
 * What a module or a function does to its variables, in order. Class bodies and comprehensions
 * run in place, so they belong to the flow around them.
 */
export class Flow {
  /** Where `break` and `continue` lead, and an exception, while events are being recorded. */
  loop: { readonly exit: Point; readonly next: Point } | undefined;
  handler: Point | undefined;
  readonly end = new Point();
  readonly #events: Event[] = [];
  #slots: Map<Variable, number> | undefined;
  #depth = 0;

  bind(binding: Binding, op: "bind" | "maybe-bind" | "unbind"): void {
    this.#record(op, undefined, binding);
    this.branch(this.handler);
  }

  get now(): Moment {
    return this.#events.length;
  }

  /** Control may go to the point, or carry on. */
  branch(point: Point | undefined): void {
    if (point) this.#record("branch", point);
  }

  /** Control goes to the point or, without one, leaves the flow. */
  jump(point?: Point): void {
    this.#record(point ? "jump" : "stop", point);
  }

  /** The point is here. Every branch to it has been recorded. */
  land(point: Point): void {
    if (point.isTarget) this.#record("land", point);
  }

  openLoop(): void {
    this.#record("loop");
  }

  /** Control goes back to the matching `openLoop`. */
  closeLoop(): void {
    this.#record("repeat");
  }

  /** What a variable may hold at a moment. */
  at(moment: Moment, variable: Variable): Outcomes {
    return outcomes(this.held(moment, variable));
  }

  held(moment: Moment, variable: Variable): Held {
    this.#slots ??= this.#solve();
    const slot = this.#slots.get(variable);
    if (slot === undefined || moment === 0) return undefined;
    const state = moment === END ? this.end.state : this.#events[moment - 1]?.after;
    return read(state, this.#depth, slot);
  }

  #record(op: Op, point?: Point, binding?: Binding): void {
    if (point) point.isTarget = true;
    this.#events.push({ op, binding, point, after: undefined });
  }

  /** Numbers the variables, and lists those that each loop binds, in the loops' order. */
  #survey(slots: Map<Variable, number>): Set<number>[] {
    const loops: Set<number>[] = [];
    const open: Set<number>[] = [];
    for (const { op, binding } of this.#events) {
      if (binding) {
        const slot = slots.get(binding.variable) ?? slots.size;
        slots.set(binding.variable, slot);
        open.at(-1)?.add(slot);
      } else if (op === "loop") {
        const bound = new Set<number>();
        loops.push(bound);
        open.push(bound);
      } else if (op === "repeat") {
        for (const slot of open.pop() ?? []) open.at(-1)?.add(slot);
      }
    }
    return loops;
  }

  /** One pass is enough: a loop's head holds joins that its end then adds to. */
  #solve(): Map<Variable, number> {
    const slots = new Map<Variable, number>();
    const loops = this.#survey(slots).reverse();
    const depth = depthFor(slots.size);
    const heads: Map<number, Join>[] = [];
    let state: State;
    // Dead code keeps the last state, so that its names still resolve.
    let live = true;
    for (const event of this.#events) {
      const { op, binding, point } = event;
      if (binding) {
        const slot = slots.get(binding.variable) as number;
        const held = op === "maybe-bind" ? new Join([read(state, depth, slot), binding]) : binding;
        state = write(state, depth, slot, op === "unbind" ? null : held);
      } else if (point) {
        reach(point, state, live, depth);
        if (op === "jump") live = false;
        else if (op === "land") {
          state = point.state;
          live = point.reached === "yes";
        }
      } else if (op === "loop") {
        const head = new Map<number, Join>();
        for (const slot of loops.pop() ?? []) {
          head.set(slot, new Join([read(state, depth, slot)]));
          state = write(state, depth, slot, head.get(slot));
        }
        heads.push(head);
      } else {
        const head = op === "repeat" ? heads.pop() : undefined;
        if (head && live)
          for (const [slot, join] of head) join.inputs.push(read(state, depth, slot));
        live = false;
      }
      event.after = state;
    }
    reach(this.end, state, live, depth);
    this.#depth = depth;
    return slots;
  }
}

/** Control arrives at a point, in a state. */
function reach(point: Point, state: State, live: boolean, depth: number): void {
  if (point.reached === "yes" && !live) return;
  if (point.reached === "no" || (live && point.reached === "from-dead-code")) {
    point.state = state;
    point.reached = live ? "yes" : "from-dead-code";
  } else point.state = merge(point.state, point.latest, state, depth);
  point.latest = state;
}

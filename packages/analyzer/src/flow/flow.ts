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

/** A place in the code that jumps lead to, or whose state is wanted later. */
export class Point {
  state: State = undefined;
  /** The last state that was merged into `state`. */
  latest: State = undefined;
  reached: "no" | "from-dead-code" | "yes" = "no";
}

type Event =
  | { readonly op: "bind" | "maybe-bind" | "unbind"; readonly binding: Binding }
  | { readonly op: "note" | "branch" | "jump" | "land"; readonly point: Point }
  | { readonly op: "loop" | "repeat" | "stop" };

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
  readonly #slots = new Map<Variable, number>();
  #depth: number | undefined;

  bind(binding: Binding, op: "bind" | "maybe-bind" | "unbind"): void {
    this.#events.push({ op, binding });
    this.branch(this.handler);
  }

  /** The present place, for `at`. */
  note(): Point {
    const last = this.#events[this.#events.length - 1];
    if (last?.op === "note") return last.point;
    const point = new Point();
    this.#events.push({ op: "note", point });
    return point;
  }

  /** Control may go to the point, or carry on. */
  branch(point: Point | undefined): void {
    if (point) this.#events.push({ op: "branch", point });
  }

  /** Control goes to the point or, without one, leaves the flow. */
  jump(point?: Point): void {
    this.#events.push(point ? { op: "jump", point } : { op: "stop" });
  }

  /** The point is here. Every branch to it has been recorded. */
  land(point: Point): void {
    this.#events.push({ op: "land", point });
  }

  openLoop(): void {
    this.#events.push({ op: "loop" });
  }

  /** Control goes back to the matching `openLoop`. */
  closeLoop(): void {
    this.#events.push({ op: "repeat" });
  }

  /** What a variable may hold at a point. */
  at(point: Point, variable: Variable): Outcomes {
    return outcomes(this.held(point, variable));
  }

  held(point: Point, variable: Variable): Held {
    this.#depth ??= this.#solve();
    const slot = this.#slots.get(variable);
    return slot === undefined ? undefined : read(point.state, this.#depth, slot);
  }

  /** Numbers the variables, and lists those that each loop binds, in the loops' order. */
  #survey(): Set<number>[] {
    const loops: Set<number>[] = [];
    const open: Set<number>[] = [];
    for (const event of this.#events) {
      if (event.op === "loop") {
        const slots = new Set<number>();
        loops.push(slots);
        open.push(slots);
      } else if (event.op === "repeat") {
        for (const slot of open.pop() ?? []) open.at(-1)?.add(slot);
      } else if ("binding" in event) {
        const slot = this.#slots.get(event.binding.variable) ?? this.#slots.size;
        this.#slots.set(event.binding.variable, slot);
        open.at(-1)?.add(slot);
      }
    }
    return loops;
  }

  /** One pass is enough: a loop's head holds joins that its end then adds to. */
  #solve(): number {
    const loops = this.#survey().reverse();
    const depth = depthFor(this.#slots.size);
    const heads: Map<number, Join>[] = [];
    let state: State;
    // Dead code keeps the last state, so that its names still resolve.
    let live = true;
    const reach = (point: Point): void => {
      if (point.reached === "yes" && !live) return;
      if (point.reached === "no" || (live && point.reached === "from-dead-code")) {
        point.state = state;
        point.reached = live ? "yes" : "from-dead-code";
      } else point.state = merge(point.state, point.latest, state, depth);
      point.latest = state;
    };
    for (const event of this.#events) {
      if ("binding" in event) {
        const slot = this.#slots.get(event.binding.variable) as number;
        const held =
          event.op === "maybe-bind"
            ? new Join([read(state, depth, slot), event.binding])
            : event.binding;
        state = write(state, depth, slot, event.op === "unbind" ? null : held);
      } else if (event.op === "note") event.point.state = state;
      else if ("point" in event) {
        reach(event.point);
        if (event.op === "jump") live = false;
        if (event.op === "land") [state, live] = [event.point.state, event.point.reached === "yes"];
      } else if (event.op === "loop") {
        const head = new Map<number, Join>();
        for (const slot of loops.pop() ?? []) {
          head.set(slot, new Join([read(state, depth, slot)]));
          state = write(state, depth, slot, head.get(slot));
        }
        heads.push(head);
      } else {
        const head = event.op === "repeat" ? heads.pop() : undefined;
        if (head && live)
          for (const [slot, join] of head) join.inputs.push(read(state, depth, slot));
        live = false;
      }
    }
    reach(this.end);
    return depth;
  }
}

import { EventEmitter, once } from "node:events";
import { vi } from "vitest";

export const jobOf = (input) => ({ owner: "ann", kind: "run", input });

export const eventually = (check, timeout = 60_000) => vi.waitFor(check, { timeout, interval: 20 });

/** Jobs that do as their input says. A `held` one waits for `release(name)` or its abort. */
export function scriptedJobs() {
  const [started, aborted, released, releases] = [[], [], new Set(), new EventEmitter()];
  async function perform({ input }, { signal, emit }) {
    const { name, held, events = 0, result = null, throws } = input;
    started.push(name);
    if (throws) throw new Error("a fault");
    for (let data = 0; data < events; data++) emit({ type: "step", data });
    if (held && !released.has(name)) {
      await once(releases, name, { signal }).catch(() => aborted.push(name));
      emit({ type: "step", data: "released" });
    }
    return { state: "done", result };
  }
  const release = (name) => {
    released.add(name);
    releases.emit(name);
  };
  return { perform, started, aborted, release };
}

import type { DataError } from "@pyvet/executor";
import { z } from "zod";
import { lossReasons } from "../keeper/events.js";
import type { Keepable, Kept } from "../keeper/keeper-types.js";
import { joinSkipped } from "../keeper/skipped.js";
import { hasInputs } from "../toolkit/inputs.js";
import { Refusal } from "../toolkit/refusal.js";
import type { Inputs, PyvetLike, Session } from "../toolkit/types.js";
import { withReadableTables } from "../toolkit/unread-tables.js";
import { dataKey, type Identities, pickInputs } from "./identity.js";
import { additions, moreAdded } from "./notes.js";

/** However many uploads come between two runs, the answer stays short. */
const maxNotes = 20;
/** So that the facts stay small. */
const maxSkipped = 100;

const identities = z.record(z.string(), z.string()).catch(() => ({}));
const factsSchema = z.object({
  runs: z.number().catch(0),
  /** What the session was given, and what the toolkit itself had when it last looked. */
  inputs: identities,
  base: identities,
  /** What the last save left out. Its bytes do not tell of what a server had lost before it. */
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })).catch(() => []),
  /** What the model has yet to hear, and a loss for which its next run is refused. */
  notes: z.array(z.string()).catch(() => []),
  lost: z.enum(lossReasons).optional().catch("save-failed"),
  /** The calls of a run whose answer the model may never get. Its next run is refused for them too. */
  unheard: z.string().optional().catch(undefined),
});

/** What a toolkit knows of a conversation. It is stored with the save, so keep it readable. */
export type Facts = z.output<typeof factsSchema>;

export function factsFrom(stored: unknown): Facts {
  return factsSchema.parse(Object(stored));
}

/** A toolkit's session, as a keeper holds it. */
export interface Held extends Keepable {
  python: Session;
  /** It has changed, and the keeper has yet to hear of that. */
  isChanged?: boolean;
  /** A new session would differ from it. */
  hasState?: boolean;
  /** The toolkit's own inputs that it has yet to be given. */
  missing?: Inputs;
  /** The model has heard that its last save failed. */
  isWarned?: boolean;
  /** Its last run began, and was undone. */
  wasUndone?: boolean;
}

export type Conversation = Kept<Held, Facts>;

export function hold(
  python: Session,
  facts: Facts,
  state: Pick<Held, "isChanged" | "hasState" | "missing">,
): Held {
  const save = python.save?.bind(python);
  return {
    ...state,
    python,
    skipped: joinSkipped(facts.skipped, python.skipped),
    save:
      save &&
      (async () => {
        const saved = await save();
        facts.skipped = saved.skipped.slice(0, maxSkipped);
        return saved;
      }),
    close: () => python.close(),
  };
}

/** Gives a session those inputs that it lacks. Resolves with what the model is to hear of it. */
export async function addInputs(
  { session: held, facts }: Conversation,
  pyvet: Pick<PyvetLike, "describe">,
  given: Inputs,
  identities: Identities,
  signal?: AbortSignal,
): Promise<{ told: string[]; errors: DataError[] }> {
  const changed = pickInputs(given, (key) => facts.inputs[key] !== identities[key]);
  if (!hasInputs(changed)) return { told: [], errors: [] };
  const { python } = held;
  const {
    value: notes,
    unread,
    errors,
  } = await withReadableTables(
    changed,
    async ({ data, files }) => {
      if (!python.add) throw new Refusal("This session cannot take new data or files.");
      const variables = hasInputs({ data }) ? await pyvet.describe(data, { signal }) : {};
      await python.add({ data, files, signal });
      return additions(variables, { files });
    },
    (variable) => dataKey(variable) in facts.inputs,
  );
  held.isChanged = true;
  Object.assign(facts.inputs, identities);
  if (facts.notes.length < maxNotes) facts.notes.push(...unread, ...notes);
  else if (!facts.notes.includes(moreAdded)) facts.notes.push(moreAdded);
  return { told: [...unread, ...notes], errors };
}

import * as z from "zod";
import { bundleSchema, type Output } from "../outputs.js";

/** A display as the sandbox sends it. `figure` is the id of one of the reply's figures. */
export const displaySchema = z.object({
  data: bundleSchema,
  figure: z.string().optional(),
  id: z.string().optional(),
  update: z.boolean().optional(),
});

type Display = z.infer<typeof displaySchema>;
type Text = Extract<Output, { text: string }>;
type Entry = Text | { type: "display" | "result"; display: Display };

const maxOutputs = 5000;

/** What a run has shown so far, in order. */
export class Shown {
  /** Whether a display was dropped at the limit. */
  truncated = false;
  readonly #entries: Entry[] = [];
  readonly #byId = new Map<string, Display>();

  /** Past the limit, text is still kept, but no longer interleaved. */
  addText(type: Text["type"], text: string): void {
    const recent = this.#entries.slice(Math.min(maxOutputs, this.#entries.length - 1));
    const open = recent.find((entry): entry is Text => entry.type === type);
    if (open) open.text += text;
    else this.#entries.push({ type, text });
  }

  /** As in Jupyter, all displays with one id show the latest. An update adds none, if there is one. */
  addDisplay(latest: Display): void {
    const { id, update, data, figure } = latest;
    const earlier = id === undefined ? undefined : this.#byId.get(id);
    const display = earlier ? Object.assign(earlier, { data, figure }) : latest;
    if (earlier && update) return;
    if (this.#entries.length >= maxOutputs) {
      this.truncated = true;
      return;
    }
    this.#entries.push({ type: "display", display });
    if (id !== undefined) this.#byId.set(id, display);
  }

  /** As in Jupyter, the result comes before the figures that were left open. */
  addLast(result: Display | null, leftOpen: readonly Display[]): void {
    if (result) this.#entries.push({ type: "result", display: result });
    for (const display of leftOpen) this.#entries.push({ type: "display", display });
  }

  /** `names` has the artifact of each figure, by its id. */
  outputs(names: ReadonlyMap<string, string> = new Map()): Output[] {
    return this.#entries.map((entry) => {
      if ("text" in entry) return entry;
      const { type } = entry;
      const { data, figure = "" } = entry.display;
      const artifact = names.get(figure);
      return artifact === undefined ? { type, data } : { type, data, artifact };
    });
  }
}

import type { EvalReport, EvalRunner } from "@pyvet/evals";
import type { ModelMessage } from "ai";
import type { ZodType } from "zod";
import { callModel } from "../model/call-model.js";
import { ModelError } from "../model/model-error.js";
import type { Reading } from "../model/types.js";
import { addUsage, type TokenUsage } from "../model/usage.js";
import { ownPrompt } from "../prompt-file.js";
import { requireFixtures, resultsOf } from "./disagreements.js";
import { callSettings } from "./options.js";
import type { SpecPlan, Subject } from "./plan-spec.js";
import { casesSchema, readCases, type WrittenCase, writeCases } from "./read-cases.js";
import type { DiscardedCase, SpecWritingOptions } from "./types.js";
import { writeSpec } from "./write-spec.js";

type NewCases = ReturnType<typeof writeCases>;

/** One conversation in which a model writes a function's cases. */
export class CaseWriter {
  cases: WrittenCase[] = [];
  readonly discarded: DiscardedCase[] = [];
  readonly #messages: ModelMessage[] = [];

  constructor(
    private readonly plan: SpecPlan,
    private readonly options: SpecWritingOptions,
    /** What has been spent so far, here and before. */
    public usage: TokenUsage = addUsage(),
  ) {}

  /** Asks for the first cases. */
  async begin({ code, signature, description, name }: Subject["fn"]): Promise<void> {
    // The code shows its own docstring.
    const words = (text: string): string => text.replace(/\s+/g, " ");
    const isShown = words(code).includes(words(description));
    const view = { code: code || `${signature}: ...`, description: !isShown && description, name };
    await this.ask("spec-task", { ...this.plan.view, ...view });
  }

  /** Sends a prompt file, and returns how many new cases came of it. */
  async ask(prompt: string, view: object): Promise<number> {
    const { cases: count = 8 } = this.options;
    const schema = casesSchema(this.plan.form, count);
    const question = { role: "user", content: ownPrompt(prompt, { ...view, count }) } as const;
    const call = {
      ...callSettings(this.options, this.usage),
      system: ownPrompt("spec-system"),
      prompt: [...this.#messages, question],
      schema,
      read: (text: string) => this.read(text, schema),
    };
    const reply = await callModel<NewCases>(call).catch((error: unknown) => {
      if (!ModelError.is(error)) throw error;
      this.usage = addUsage(this.usage, error.usage);
      throw new ModelError(error.reason, error.message, this.usage);
    });
    this.usage = addUsage(this.usage, reply.usage);
    this.#messages.push(question, { role: "assistant", content: reply.text });
    const { added, discarded } = reply.value;
    this.cases.push(...added);
    this.discarded.push(...discarded);
    return added.length;
  }

  /** A first reply with no usable case is asked for again, like any other that is malformed. */
  private async read(text: string, schema: ZodType): Promise<Reading<NewCases>> {
    const proposed = await readCases(text, schema);
    if (!("value" in proposed)) return proposed;
    const value = writeCases(proposed.value, this.plan.form, this.cases);
    if (value.added.length + this.cases.length > 0) return { value };
    return { reason: "malformed", message: `No case is usable. ${value.discarded[0]?.reason}` };
  }

  /** A case whose input the serializer refuses never reached the code, so it is left out. */
  async run(runnerFor: (yaml: string) => EvalRunner): Promise<EvalReport> {
    const report = await runnerFor(writeSpec(this.plan.head, this.cases)).run();
    requireFixtures(report);
    const refused = resultsOf(report).flatMap(({ id, error }) =>
      error?.kind === "serializer" ? { id, reason: error.message } : [],
    );
    if (refused.length === 0) return report;
    this.discard(refused);
    return this.run(runnerFor);
  }

  private discard(cases: readonly DiscardedCase[]): void {
    this.cases = this.cases.filter(({ id }) => !cases.some((one) => one.id === id));
    this.discarded.push(...cases);
    if (this.cases.length > 0) return;
    const message = `The model wrote no usable case. ${cases[0]?.reason} Try a stronger model.`;
    throw new ModelError("malformed", message, this.usage);
  }
}

import { callModel } from "@pyvet/generator";
import { ownPrompt } from "../prompt-file.js";
import type { Material } from "./types.js";
import { callOf, StageFailure, type Work } from "./work.js";

/** Has the provider search the web. It is sent the question, and none of the caller's data. */
export async function search(work: Work): Promise<Material> {
  const { search: tools, domain } = work.options;
  if (!tools) return {};
  const system = ownPrompt("report-search", { domain });
  const reply = await callModel({ ...(await callOf(work)), system, prompt: work.question, tools });
  work.spend(reply.usage);
  const sources = reply.sources.flatMap((source) =>
    source.sourceType === "url" ? { title: source.title || source.url, url: source.url } : [],
  );
  if (sources.length === 0) {
    const message = "The search cited no page, so its figures may be the model's guesses.";
    throw new StageFailure("nothing", `${message} Reword the question, or give the data.`);
  }
  return { documents: [{ title: "The model's notes on a web search", text: reply.text }], sources };
}

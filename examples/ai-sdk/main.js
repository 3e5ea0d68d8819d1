import { fileURLToPath } from "node:url";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createToolkit } from "@pyvet/adapters";
import { aiSdkTools, runOnce } from "@pyvet/adapters/ai-sdk";
import { generateText, stepCountIs } from "ai";
import { createPyvet } from "pyvet";

const { MODEL, OPENAI_API_KEY, OPENAI_BASE_URL = "https://api.openai.com/v1" } = process.env;
if (!MODEL) throw new Error("Set MODEL to a model that can call tools.");
const server = { name: "openai", baseURL: OPENAI_BASE_URL, apiKey: OPENAI_API_KEY };

const path = fileURLToPath(new URL("../analysis/sales.csv", import.meta.url));
const pyvet = await createPyvet();
// This provider would send a tool's image to the model as text.
const toolkit = await createToolkit(pyvet, { data: { df: { path } }, images: false });

const { text, toolResults } = await generateText({
  model: createOpenAICompatible(server)(MODEL),
  prompt: "Plot the units by region. Which region sold most?",
  tools: aiSdkTools(toolkit),
  stopWhen: [runOnce(), stepCountIs(10)],
});

const run = toolResults.at(-1)?.output.run;
console.log(run?.error?.message ?? run?.result ?? text);
for (const { name } of run?.artifacts ?? []) console.log(name);
await pyvet.close();

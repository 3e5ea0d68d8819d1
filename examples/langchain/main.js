import { fileURLToPath } from "node:url";
import { ChatOpenAI } from "@langchain/openai";
import { createToolkit } from "@pyvet/adapters";
import { langchainTools, runOnce } from "@pyvet/adapters/langchain";
import { createAgent } from "langchain";
import { createPyvet } from "pyvet";

const { MODEL } = process.env;
if (!MODEL) throw new Error("Set MODEL to a model that can call tools.");

const path = fileURLToPath(new URL("../analysis/sales.csv", import.meta.url));
const pyvet = await createPyvet();
const toolkit = await createToolkit(pyvet, { data: { df: { path } } });

const agent = createAgent({
  model: new ChatOpenAI({ model: MODEL }),
  tools: langchainTools(toolkit),
  middleware: [runOnce()],
});
const { messages } = await agent.invoke({
  messages: [{ role: "user", content: "Plot the units by region. Which region sold most?" }],
});

const { artifact: run, text } = messages.at(-1);
console.log(run?.error?.message ?? run?.result ?? text);
for (const { name } of run?.artifacts ?? []) console.log(name);
await pyvet.close();

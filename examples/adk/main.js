import { fileURLToPath } from "node:url";
import { InMemoryRunner, isFinalResponse, LlmAgent, setLogger } from "@google/adk";
import { createToolkit } from "@pyvet/adapters";
import { withRunOnce } from "@pyvet/adapters/adk";
import { createPyvet } from "pyvet";

const { MODEL: model } = process.env;
if (!model) throw new Error("Set MODEL to a Gemini model.");
setLogger(null);

const path = fileURLToPath(new URL("../analysis/sales.csv", import.meta.url));
const pyvet = await createPyvet();
const toolkit = await createToolkit(pyvet, { data: { df: { path } } });
const agent = new LlmAgent(withRunOnce(toolkit, { name: "analyst", model }));

const newMessage = {
  role: "user",
  parts: [{ text: "Plot the units by region. Which region sold most?" }],
};
for await (const event of new InMemoryRunner({ agent }).runEphemeral({
  userId: "me",
  newMessage,
})) {
  if (isFinalResponse(event)) console.log(event.errorMessage ?? event.content?.parts?.[0]?.text);
}
await toolkit.close();
await pyvet.close();

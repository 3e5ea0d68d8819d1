import { FunctionTool, zodObjectToSchema } from "@google/adk";
import type { Tool, Toolkit } from "../toolkit/types.js";
import { callContext, saveArtifacts } from "./invocation.js";

/** The toolkit as ADK function tools. Charts and written files are saved as artifacts. */
export function adkTools(toolkit: Toolkit): FunctionTool[] {
  return toolkit.tools().map(adapt);
}

function adapt(tool: Tool): FunctionTool {
  return new FunctionTool({
    name: tool.name,
    description: tool.description,
    // ADK does not validate against a plain schema, which leaves that to the tool.
    parameters: zodObjectToSchema(tool.inputSchema),
    async execute(args, context) {
      if (!context) return (await tool.call(args)).answer;
      const { invocationContext: invocation, actions } = context;
      const { answer, run, refusals = 0 } = await tool.call(args, callContext(invocation));
      Object.assign(actions.artifactDelta, await saveArtifacts(invocation, run?.artifacts));
      // A model that ignores a refusal would go on for hundreds of calls, so this ends its turn.
      if (refusals > 1) actions.skipSummarization = true;
      return answer;
    },
  }) as FunctionTool;
}

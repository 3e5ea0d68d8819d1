import { allTools } from "@pyvet/tools";
import { expect, test } from "vitest";
import { typeErrors } from "../../../dev/manual/type-errors.js";

test("a run's output has its own type, and every other tool has a place beside it", () => {
  const others = ["check_python", "describe_functions", ...allTools.map(({ name }) => name)];
  const code = `
    import type { AiSdkTools } from "@pyvet/adapters/ai-sdk";
    import { generateText, type LanguageModel, type ToolSet } from "ai";
    declare const [model, tools]: [LanguageModel, AiSdkTools];
    tools satisfies ToolSet;
    ${JSON.stringify(others)} satisfies (keyof AiSdkTools)[];
    const { toolResults, staticToolResults } = await generateText({ model, tools, prompt: "" });
    toolResults.at(-1)?.output.run?.result;
    const last = staticToolResults.findLast((one) => one.toolName === "run_python");
    last?.output.run?.success satisfies boolean | undefined;
    // @ts-expect-error
    last?.output.run?.sucess;
    for (const one of toolResults) {
      // @ts-expect-error
      if (!one.dynamic && one.toolName === "run_python") one.output.run?.sucess;
    }`;
  expect(typeErrors([{ place: "types.md:1", language: "ts", code }])).toEqual([]);
});

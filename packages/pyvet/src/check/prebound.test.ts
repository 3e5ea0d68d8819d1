import { createExecutor } from "@pyvet/executor";
import { expect, test } from "vitest";
import { prebound } from "./prebound.js";

test("the names are those that the executor binds", async () => {
  await using executor = await createExecutor();
  expect(prebound).toEqual((await executor.inspect()).boundNames);
});

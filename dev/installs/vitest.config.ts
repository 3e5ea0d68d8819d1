import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

const minutes = 60_000;

export default defineConfig({
  resolve: base.resolve,
  test: {
    include: ["dev/installs/*.test.ts"],
    fileParallelism: false,
    testTimeout: 15 * minutes,
    hookTimeout: 25 * minutes,
  },
});

import type { Command } from "commander";
import { registerGenCode } from "../gen/code.js";
import { registerGenEvals } from "../gen/evals.js";
import { registerGenTdd } from "../gen/tdd.js";

export function register(program: Command): void {
  const gen = program.command("gen").description("have a model write checked code or a spec");
  registerGenCode(gen);
  registerGenEvals(gen);
  registerGenTdd(gen);
}

import type { Command } from "commander";
import { registerGenCode } from "../gen/code.js";

export function register(program: Command): void {
  const gen = program.command("gen").description("have a model write checked code");
  registerGenCode(gen);
}

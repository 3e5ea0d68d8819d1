import type { AskSettings } from "@pyvet/agent";
import type { Command } from "commander";
import { collect } from "../collect.js";
import { addDataFlags, type DataFlags } from "../data/flags.js";
import { addModelFlags, type ModelFlags, readModelFlags } from "../model/flags.js";
import { wholeNumber } from "../number-parsers.js";
import { addPyvetFlags, formatFlag, type PyvetFlags, readPyvetFlags } from "../run/flags.js";
import type { PyvetOptions } from "../types.js";

/** The flags of every command that has a model write code for data. */
export interface TaskFlags extends PyvetFlags, DataFlags, ModelFlags {
  readonly hint?: string[];
  readonly constraint?: string[];
  readonly expect?: string;
  readonly domain?: string;
  readonly values: boolean;
  readonly maxRetries?: number;
  readonly format: "text" | "json";
}

export function addTaskFlags(command: Command): Command {
  command
    .option("--hint <text>", "something that helps the model; repeats", collect)
    .option("--constraint <text>", "something that the code must do or avoid; repeats", collect)
    .option("--expect <text>", "what the result should look like")
    .option("--domain <text>", "the field's terms, units and conventions")
    .option("--no-values", "show the model names and types, and no value of a cell")
    .option("--max-retries <n>", "how often the model may repair (default: 2)", wholeNumber(0))
    .addOption(formatFlag());
  return addModelFlags(addDataFlags(addPyvetFlags(command)));
}

export function readTaskFlags(flags: TaskFlags): PyvetOptions & { ask: AskSettings } {
  const { ask, ...model } = readModelFlags(flags);
  const { domain, values: sendValues, maxRetries } = flags;
  return { ...readPyvetFlags(flags), ...model, ask: { ...ask, domain, sendValues, maxRetries } };
}

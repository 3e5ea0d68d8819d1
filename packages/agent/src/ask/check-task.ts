import type { AskOptions } from "./types.js";

const longestQuestion = 100_000;

/** Throws for a task in the wrong form, before any data is read or any model is paid. */
export function checkTask(
  question: string,
  { hints, constraints, expect }: Pick<AskOptions, "hints" | "constraints" | "expect">,
): void {
  if (typeof question !== "string" || !question.trim()) {
    throw new TypeError("The question is empty. Say what you want to know.");
  }
  if (question.length > longestQuestion) {
    throw new RangeError(`The question is over ${longestQuestion} characters. Pass data as data.`);
  }
  for (const [name, list = []] of Object.entries({ hints, constraints })) {
    if (!Array.isArray(list) || list.some((one) => typeof one !== "string")) {
      throw new TypeError(`${name} is no list of texts. Write it like ["one", "another"].`);
    }
  }
  if (expect !== undefined && typeof expect !== "string" && !("_zod" in Object(expect))) {
    throw new TypeError('expect is neither text nor a zod 4 schema. Import z from "zod/v4".');
  }
}

/** Input that a tool cannot work on. The message names the cause, then what to do. */
export class ToolError extends Error {
  override readonly name = "ToolError";
}

/** The choice that a text names, whatever its letter case and the space around it. */
export function choose<Choice extends string>(
  what: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const chosen = choices.find((choice) => choice === String(text).trim().toLowerCase());
  if (chosen) return chosen;
  throw new ToolError(`Unknown ${what} "${text}". Use one of: ${choices.join(", ")}.`);
}

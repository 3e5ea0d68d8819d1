/** Input that a tool cannot work on. The message names the cause, then what to do. */
export class ToolError extends Error {
  override readonly name = "ToolError";
}

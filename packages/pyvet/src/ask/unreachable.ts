/** Whether a model failed for a reason that is no fault of any Python, and so means exit 2. */
export function isUnreachable(reason = ""): boolean {
  return ["rejected", "unavailable", "timeout"].includes(reason);
}

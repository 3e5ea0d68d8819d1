import type { RunAnswer } from "./run-answer.js";

/** Whether a run-once loop is over: the run succeeded, or no repair could be run. */
export function endsLoop({ success, runsLeft }: Partial<RunAnswer>): boolean {
  return success === true || runsLeft === 0;
}

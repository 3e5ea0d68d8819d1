import { Failure } from "./failure.js";
import { MarkList } from "./mark-list.js";
import type { Mark } from "./marks.js";
import type { Answer } from "./use-answer.js";
import { counted } from "./wording.js";

/** What a check or a rule found in the code, and a line that sums it up. */
export interface Found {
  marks: readonly Mark[];
  summary: string;
}

/** "1 error, 2 warnings". */
export function problemSummary(marks: readonly Mark[]): string {
  const names = { error: "error", warning: "warning", info: "note" };
  const counts = Object.entries(names).flatMap(([severity, name]) => {
    const { length } = marks.filter((mark) => mark.severity === severity);
    return length > 0 ? counted(length, name) : [];
  });
  return counts.join(", ") || "No problems";
}

interface Props {
  answer: Answer<Found>;
  onReveal(mark: Mark): void;
  onRetry(): void;
}

/** The list under the code. */
export function Findings({ answer: { value, failure, current }, onReveal, onRetry }: Props) {
  return (
    <div class="body">
      <section aria-label="Findings" aria-busy={!current}>
        <p class="aside" role="status">
          {value?.summary ?? (failure ? "Not checked" : "Checking…")}
        </p>
        {failure && <Failure failure={failure} onRetry={onRetry} />}
        {value && <MarkList label="Findings" marks={value.marks} onReveal={onReveal} />}
      </section>
    </div>
  );
}

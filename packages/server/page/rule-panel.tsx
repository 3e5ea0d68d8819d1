import { useMemo, useRef } from "preact/hooks";
import type { Trial, Verdict } from "../src/page/trial-schema.js";
import { Editor, type EditorHandle } from "./editor.js";
import { FixView } from "./fix-view.js";
import { MarkList } from "./mark-list.js";
import type { Mark } from "./marks.js";
import type { Answer } from "./use-answer.js";
import { counted } from "./wording.js";

interface Props {
  rule: string;
  /** The trial, with the code that it was of. */
  answer: Answer<Trial & { code: string }>;
  onChange(rule: string): void;
  onApply(code: string): void;
}

/** A YAML rule, its own faults, its fix and its tests. Its matches are shown in the code. */
export function RulePanel({ rule, answer: { value: trial, current }, onChange, onApply }: Props) {
  const editor = useRef<EditorHandle>(null);
  const marks = useMemo(() => (trial ? marksOf(trial) : []), [trial]);
  const reveal = (mark: Mark): void => editor.current?.reveal(mark);
  const fix = trial?.fix;
  return (
    <>
      <Editor
        label="YAML rule"
        language="yaml"
        text={rule}
        marks={current ? marks : undefined}
        handle={editor}
        onChange={onChange}
      />
      <div class="body" aria-busy={!current}>
        <div aria-live="polite">
          {trial?.error && <MarkList label="Faults of the rule" marks={marks} onReveal={reveal} />}
        </div>
        {fix && (
          <FixView
            before={trial.code}
            fix={fix}
            onApply={current ? () => onApply(fix.code) : undefined}
          />
        )}
        {trial && !trial.error && <Verdicts tests={trial.tests} />}
      </div>
    </>
  );
}

function marksOf({ error, tests }: Trial): Mark[] {
  if (error) return [{ severity: "error", ...error }];
  return tests.flatMap(({ failure, line }) =>
    failure ? { severity: "error" as const, message: failure, line } : [],
  );
}

function Verdicts({ tests }: { tests: Verdict[] }) {
  const passed = tests.filter(({ failure }) => !failure).length;
  return (
    <section aria-label="Tests">
      <header>
        <h3>Tests</h3>
        <span class="aside" role="status">
          {tests.length > 0
            ? `${passed} of ${counted(tests.length, "test")} passed`
            : "None yet. List examples under tests, as valid and invalid."}
        </span>
      </header>
      <ul class="marks">
        {tests.map(({ expected, code, failure }) => (
          <li class={failure ? "error" : "good"}>
            <span class="severity">{failure ? "failed" : "passed"}</span>
            <div>
              <pre>{code.trimEnd()}</pre>
              {failure && <p>{failure}</p>}
            </div>
            <span class="aside">{expected}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

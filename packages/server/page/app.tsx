import type { Profile } from "@pyvet/core";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Editor, type EditorHandle } from "./editor.js";
import { exampleCode, exampleRule } from "./example.js";
import { Findings } from "./findings.js";
import type { Mark } from "./marks.js";
import { doubtsOf, faultsOf, ResultPanel, statusOf } from "./result-panel.js";
import { RulePanel } from "./rule-panel.js";
import { TablesCard } from "./tables-card.js";
import { Tabs } from "./tabs.js";
import { TokenForm } from "./token-form.js";
import { useApi } from "./use-api.js";
import { useCheck, useTrial } from "./use-findings.js";
import { useKept } from "./use-kept.js";
import { useKeptFocus } from "./use-kept-focus.js";
import { useRun } from "./use-run.js";
import { useTables } from "./use-tables.js";

const profiles: Profile[] = ["analysis", "notebook", "project", "adk-tool"];
const tabs = { result: "Result", rule: "Try a rule" };

/** The page: code and tables on one side, and a run's result or a rule on the other. */
export function App() {
  const { api, hasToken, connect, retryFailed } = useApi();
  const [code, setCode] = useKept("code", exampleCode);
  const [rule, setRule] = useKept("rule", exampleRule);
  const tableList = useTables(code === exampleCode);
  const tables = tableList.all;
  const [profile, setProfile] = useState<Profile>("analysis");
  const [tab, setTab] = useState<keyof typeof tabs>("result");
  const [runCount, setRunCount] = useState(0);
  const editor = useRef<EditorHandle>(null);
  const resultHeader = useRef<HTMLElement>(null);
  const reveal = (mark: Mark): void => editor.current?.reveal(mark);

  const check = useCheck(tab === "result" ? api : undefined, code, profile, tables);
  const trial = useTrial(tab === "rule" ? api : undefined, code, rule);
  const found = tab === "rule" ? trial : check;
  const { state, start, cancel } = useRun(api, tables, retryFailed);
  const lastRun =
    state.is === "done" && state.code === code && state.tables === tables && state.run;
  const isStale = state.is === "done" && !lastRun;
  const marks = useMemo(() => {
    const own = found.value?.marks ?? [];
    const isNew = (fault: Mark): boolean =>
      !own.some(({ line, message }) => line === fault.line && message === fault.message);
    const ofRun = tab === "result" && lastRun ? [...faultsOf(lastRun), ...doubtsOf(lastRun)] : [];
    return [...own, ...ofRun.filter(isNew)];
  }, [found.value, lastRun, tab]);

  const run = (): void => {
    setTab("result");
    setRunCount(runCount + 1);
    start(code);
  };
  useRunKey(run);
  useKeptFocus();
  useLayoutEffect(() => {
    if (runCount === 0) return;
    bringIntoView(resultHeader.current);
    // After an edit, the editor scrolls to its cursor in the next frame.
    requestAnimationFrame(() => bringIntoView(resultHeader.current));
  }, [runCount]);
  // A result may be large, and is not drawn again at each key.
  const result = useMemo(
    () => <ResultPanel api={api} state={state} onReveal={reveal} />,
    [api, state],
  );

  return (
    <div class="page">
      <header>
        <h1>pyvet</h1>
        <p class="aside">Check Python, and run it in a sandbox.</p>
        <p class="aside push" id="keys">
          Ctrl+Enter runs. Esc, then Tab, leaves an editor.
        </p>
      </header>
      {!api && <TokenForm refused={hasToken} onToken={connect} />}
      <main>
        <div class="stack">
          <section class="card" aria-label="Code">
            <header>
              <h2>Code</h2>
              <select
                aria-label="Profile of the check"
                title="The profile of the check. A run always uses analysis."
                disabled={tab === "rule"}
                onChange={({ currentTarget }) => setProfile(currentTarget.value as Profile)}
              >
                {profiles.map((name) => (
                  <option>{name}</option>
                ))}
              </select>
              <button
                type="button"
                class="primary"
                disabled={!api}
                aria-keyshortcuts={state.is === "running" ? undefined : "Control+Enter"}
                onClick={({ detail }) => detail < 2 && (state.is === "running" ? cancel() : run())}
              >
                {state.is === "running" ? "Cancel" : "Run"}
              </button>
            </header>
            <Editor
              label="Python code"
              language="python"
              text={code}
              marks={found.current ? marks : undefined}
              handle={editor}
              onChange={setCode}
            />
            {api && <Findings answer={found} onReveal={reveal} onRetry={() => connect()} />}
          </section>
          <TablesCard api={api} tables={tableList} />
        </div>
        <div class={runCount > 0 ? "card has-run" : "card"}>
          <header ref={resultHeader}>
            <Tabs labels={tabs} selected={tab} onSelect={setTab} />
            <span class="aside push" role="status" aria-label="Run">
              {tab === "result" && statusOf(state) + (isStale ? ", before your last edit" : "")}
            </span>
            {state.is === "running" && (
              <button type="button" class="stacked" aria-label="Cancel the run" onClick={cancel}>
                Cancel
              </button>
            )}
          </header>
          <div
            role="tabpanel"
            id="result-panel"
            aria-labelledby="result-tab"
            hidden={tab !== "result"}
          >
            {result}
          </div>
          <div role="tabpanel" id="rule-panel" aria-labelledby="rule-tab" hidden={tab !== "rule"}>
            <RulePanel
              rule={rule}
              answer={trial}
              onChange={setRule}
              onApply={(fixed) => editor.current?.replace(fixed)}
            />
          </div>
        </div>
      </main>
    </div>
  );
}

/** Scrolls to the element, unless it is in the upper half of the window. */
function bringIntoView(element: HTMLElement | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight / 2) element?.scrollIntoView();
}

function useRunKey(run: () => void): void {
  useLayoutEffect(() => {
    const handle = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!event.repeat) run();
    };
    addEventListener("keydown", handle);
    return () => removeEventListener("keydown", handle);
  });
}

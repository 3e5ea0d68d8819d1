import type { Diagnostic } from "@pyvet/core";
import { applyEdits, createTrial } from "@pyvet/core/internal";
import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Position,
  type Range,
  TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import { changedLines } from "./changed-lines.js";
import type { Checked } from "./checker.js";
import { showFinding } from "./diagnostics.js";
import { type DocumentFinder, rangeOf } from "./places.js";
import { ignoreInFile, ignoreOnLine } from "./suppress.js";

export const fixAllKind = `${CodeActionKind.SourceFixAll}.pyvet`;

/** Each fix is tried by parsing the file, and a selection may hold every finding. */
const mostFindings = 20;

/** The quick fixes and suppressions for a range, and the action that fixes the whole document. */
export async function codeActions(
  checked: Checked,
  { range, context: { only } }: CodeActionParams,
  client: ClientCapabilities,
  find: DocumentFinder,
): Promise<CodeAction[]> {
  const isWanted = (kind: string): boolean =>
    only?.some((asked) => asked === "" || `${kind}.`.startsWith(`${asked}.`)) ?? true;
  const actions = isWanted(CodeActionKind.QuickFix) ? quickFixes(checked, range, client, find) : [];
  if (!isWanted(fixAllKind) || !checked.diagnostics.some(({ fixable }) => fixable)) return actions;
  const data = { uri: checked.document.uri };
  const fixAll = { title: "Fix all that pyvet can fix safely", kind: fixAllKind, data };
  // Editors ask at each move of the cursor, so the work waits until the action is chosen.
  const canWait = client.textDocument?.codeAction?.resolveSupport?.properties.includes("edit");
  return [
    ...actions,
    canWait && !only ? fixAll : { ...fixAll, edit: await fixAllEdit(checked, client) },
  ];
}

export async function fixAllEdit(
  checked: Checked,
  client: ClientCapabilities,
): Promise<WorkspaceEdit> {
  const edits = changedLines(checked.document, await checked.checker.fixAll(checked));
  return workspaceEdit(checked, edits, client);
}

function quickFixes(
  checked: Checked,
  range: Range,
  client: ClientCapabilities,
  find: DocumentFinder,
): CodeAction[] {
  const { document, module, checker } = checked;
  const near = findingsNear(checked, range).slice(0, mostFindings);
  const actions = new Map<string, CodeAction>();
  const offer = (title: string, finding: Diagnostic, edits: TextEdit[], isPreferred = false) => {
    const key = JSON.stringify([title, edits]);
    const earlier = actions.get(key)?.diagnostics ?? [];
    const diagnostics = [...earlier, showFinding(finding, checked, find)];
    const edit = workspaceEdit(checked, edits, client);
    actions.set(key, { title, kind: CodeActionKind.QuickFix, diagnostics, edit, isPreferred });
  };
  const isSound = soundnessTest(checked);
  for (const finding of near) {
    const { rule, fixable, edits = [] } = finding;
    const placed = edits.map((edit) => TextEdit.replace(rangeOf(document, edit), edit.text));
    if (placed.length === 0 || !isSound(placed)) continue;
    offer(
      `Fix ${rule}${fixable ? "" : " (may change what the code does)"}`,
      finding,
      placed,
      fixable,
    );
  }
  for (const finding of checker.heedsComments ? near : []) {
    if (finding.rule.startsWith("syntax/") || finding.data?.failure !== undefined) continue;
    const onLine = ignoreOnLine(finding, document, module);
    if (onLine) offer(`Ignore ${finding.rule} on this line`, finding, [onLine]);
    offer(`Ignore ${finding.rule} in this file`, finding, [ignoreInFile(finding, document)]);
  }
  return [...actions.values()];
}

/** The findings under the cursor, or else on its line, where editors also show them. */
function findingsNear({ document, diagnostics }: Checked, range: Range): Diagnostic[] {
  const within = (place: Range): Diagnostic[] =>
    diagnostics.filter((finding) => touches(rangeOf(document, finding), place));
  const under = within(range);
  if (under.length > 0) return under;
  const { line } = range.start;
  return within({ start: { line, character: 0 }, end: { line, character: Infinity } });
}

/** The trial that `--fix` puts each fix to. */
function soundnessTest({ document, module, context, checker }: Checked) {
  const faultOf = createTrial(module, context, (code, facts) =>
    checker.validator.analyze(code, facts, module),
  );
  return (placed: readonly TextEdit[]): boolean => {
    const edits = placed.map(({ range, newText }) => ({
      start: document.offsetAt(range.start),
      end: document.offsetAt(range.end),
      text: newText,
    }));
    return faultOf(applyEdits(module.source, edits), [edits]) === undefined;
  };
}

/** With its version, an editor refuses an edit for text that has changed since. */
function workspaceEdit(
  { document }: Checked,
  edits: TextEdit[],
  client: ClientCapabilities,
): WorkspaceEdit {
  const { uri, version } = document;
  return client.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

const isBefore = (a: Position, b: Position): boolean =>
  a.line < b.line || (a.line === b.line && a.character < b.character);

const touches = (a: Range, b: Range): boolean =>
  !isBefore(a.end, b.start) && !isBefore(b.end, a.start);

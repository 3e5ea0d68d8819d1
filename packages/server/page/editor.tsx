import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { yaml } from "@codemirror/lang-yaml";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lineNotes, type Mark, rangeOf, showMarks } from "./marks.js";

/** What the page can do to an editor. */
export interface EditorHandle {
  /** Puts the cursor at a mark. */
  reveal(mark: Mark): void;
  /** Replaces the text, as one step that can be undone. */
  replace(text: string): void;
}

interface Props {
  label: string;
  language: keyof typeof languages;
  text: string;
  /** The marks for `text`. While there are none yet, the last ones move with the edits. */
  marks: readonly Mark[] | undefined;
  handle: RefObject<EditorHandle | null>;
  onChange(text: string): void;
}

const languages = {
  python: () => [python(), indentUnit.of("    ")],
  yaml: () => [yaml(), indentUnit.of("  ")],
};

/** A CodeMirror editor. It owns its text, which `text` only starts and then follows. */
export function Editor({ label, language, text, marks, handle, onChange }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        languages[language](),
        lintGutter(),
        lineNumbers(),
        lineNotes,
        history(),
        indentOnInput(),
        bracketMatching(),
        highlightSpecialChars(),
        syntaxHighlighting(classHighlighter),
        // Ctrl+Enter belongs to the page, where it runs the code.
        keymap.of(defaultKeymap.filter(({ key }) => key !== "Mod-Enter")),
        keymap.of([...historyKeymap, indentWithTab]),
        EditorView.cspNonce.of(document.scripts[0]?.nonce ?? ""),
        EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "keys" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    handle.current = {
      reveal(mark) {
        const anchor = rangeOf(editor.state.doc, mark).from;
        editor.dispatch({ selection: { anchor }, scrollIntoView: true });
        editor.focus();
      },
      replace(insert) {
        editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
        editor.focus();
      },
    };
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (marks && editor?.state.doc.toString() === text) {
      editor.dispatch(showMarks(editor.state, marks));
    }
  }, [marks, text]);

  return <div class={`editor ${language}`} ref={parent} />;
}

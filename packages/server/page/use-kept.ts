import { useCallback, useState } from "preact/hooks";

/** Text that outlasts a reload of this tab, where the browser allows storage and has room. */
export function useKept(key: string, initial: string): [string, (text: string) => void] {
  const name = `pyvet:1:${location.pathname}:${key}`;
  const [text, setText] = useState(() => {
    try {
      return sessionStorage.getItem(name) ?? initial;
    } catch {
      return initial;
    }
  });
  const keep = useCallback(
    (next: string) => {
      setText(next);
      try {
        sessionStorage.removeItem(name);
        sessionStorage.setItem(name, next);
      } catch {
        // The text is still in the page.
      }
    },
    [name],
  );
  return [text, keep];
}

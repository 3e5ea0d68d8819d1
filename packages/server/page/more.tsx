import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { counted } from "./wording.js";

/** How many of `total` things to draw, and the button that draws more, so that none is lost. */
export function useMore(total: number, step: number, what: string): [number, ComponentChildren] {
  const [shown, setShown] = useState(step);
  const button = total > shown && (
    <button type="button" class="quiet" onClick={() => setShown(shown * 4)}>
      Show more ({shown.toLocaleString("en")} of {counted(total, what)} shown)
    </button>
  );
  return [shown, button];
}

/** Text that keeps its spaces and lines. */
export function LongText({ text }: { text: string }) {
  const [shown, more] = useMore(text.length, 20_000, "character");
  return (
    <>
      <pre>{text.slice(0, shown)}</pre>
      {more}
    </>
  );
}

import type { ReportStages } from "../types.js";

type Summary = ReportStages["summarise"];

/** A summary's lines, cut where a flagged number starts and ends. */
export function summaryView({ text, unsupported }: Summary): object {
  const lines = Array.from(text.matchAll(/^ *([-*•] +)?(\S.*)$/gm), (match) => {
    const end = match.index + match[0].length;
    let at = end - (match[2] ?? "").length;
    const inside = unsupported.filter((flag) => flag.start >= at && flag.end <= end);
    const pieces = inside.map((flag) => {
      const plain = text.slice(at, flag.start);
      at = flag.end;
      return { plain, flagged: flag.text };
    });
    return { bullet: Boolean(match[1]), pieces: [...pieces, { plain: text.slice(at, end) }] };
  });
  return { lines, flags: unsupported.map((flag) => flag.text).join("; ") };
}

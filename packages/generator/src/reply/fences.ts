/** A fenced block of a reply. */
export interface Block {
  /** In lower case, or empty. */
  tag: string;
  body: string;
  closed: boolean;
}

const opener = /^(?:[ \t]*|[^`~]*[:.] *)(`{3,}|~{3,})[ \t]*\{?\.?([\w+#-]*)[^`]*$/;
const oneLine = /```(?:(python3?|py)[ \t]+)?([^`\n]+)```/i;
const commentOrString =
  /#.*|("""|''')(?:\\[\s\S]|(?!\1)[^\\])*(\1)?|(["'])(?:\\[\s\S]|(?!\3)[^\\\n])*\3/g;

export function isPythonTag(tag: string): boolean {
  return /^(i?python[\d.]*|py3?|tool_code)$/.test(tag);
}

/** The blocks of a Markdown reply, in order, each without the indentation of its fence. */
export function findBlocks(text: string): Block[] {
  const lines = text.split("\n");
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string;
    const [, fence, name = ""] = opener.exec(line) ?? [];
    if (fence) {
      const tag = name.toLowerCase();
      const { body, closed } = readBody(lines.slice(at + 1), fence, !tag || isPythonTag(tag));
      blocks.push({ tag, body: dedent(body), closed });
      at += body.length;
    } else {
      const [, tag = "", body] = oneLine.exec(line) ?? [];
      const alone = tag || line.trimStart().startsWith("```");
      if (body && alone) blocks.push({ tag: tag.toLowerCase(), body: body.trim(), closed: true });
    }
  }
  return blocks;
}

/** The lines up to and with the closing one, which loses its fence. */
function readBody(lines: string[], fence: string, python: boolean) {
  const closer = new RegExp(`(?<!${fence[0]})${fence}+[ \\t]*$`);
  const bodies = lines.flatMap((line, at) => {
    const inComment = python && line.includes("#");
    return closer.test(line) && !inComment ? [at] : [];
  });
  const upTo = (end: number) => [...lines.slice(0, end), lines[end]?.replace(closer, "") ?? ""];
  const outside = bodies.find((end) => !python || !endsInString(upTo(end).join("\n")));
  // With every fence inside a string, the code is broken, and its syntax error says so.
  const end = outside ?? bodies.at(-1);
  return end === undefined ? { body: lines, closed: false } : { body: upTo(end), closed: true };
}

function endsInString(code: string): boolean {
  const [, opened, closed] = [...code.matchAll(commentOrString)].at(-1) ?? [];
  return Boolean(opened && !closed);
}

/** Joins lines, less the indentation of the first that has text. */
export function dedent(lines: string[]): string {
  const indent = lines.find((line) => line.trim())?.match(/^[ \t]*/)?.[0] ?? "";
  const shifted = lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  return shifted.join("\n").trim();
}

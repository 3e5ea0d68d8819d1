const block = /^(?:( *)|.*?[^`\n])(`{3,}) *(\w*)[ \t]*\r?\n([\s\S]*?)^ {0,3}\1\2`*[ \t]*$/gm;
const pythonTag = /^(?:python3?|py|tool_code)$/i;

/** The closed Python fences of a Markdown text, each with the offset at which it ends. */
export function codeBlocks(text: string): { code: string; end: number }[] {
  return [...text.matchAll(block)]
    .filter(({ 3: tag = "", 4: body = "" }) => pythonTag.test(tag) && body.trim())
    .map(({ 0: whole, 1: indent = "", 4: body = "", index }) => ({
      code: body.replace(new RegExp(`^${indent}`, "gm"), "").trimEnd(),
      end: index + whole.length,
    }));
}

/** Models put a fence around code even where a tool asks for the code alone. */
export function unfenced(code: string): string {
  return /^```\w*\r?\n([\s\S]*)\n```$/.exec(code.trim())?.[1] ?? code;
}

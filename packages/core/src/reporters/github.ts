import { type CheckReport, fileRegion, fullMessage } from "./finding.js";
import { printable } from "./printable.js";

const commands = { error: "error", warning: "warning", info: "notice" };

/** GitHub Actions workflow commands, which put each finding on its line in a pull request. */
export function formatGithub({ diagnostics }: CheckReport): string {
  const lines = diagnostics.map((finding) => {
    const { line, endLine, column, endColumn } = fileRegion(finding);
    // GitHub refuses columns on an annotation that spans lines.
    const columns = column && line === endLine ? { col: column, endColumn } : {};
    const properties = Object.entries({
      file: finding.file,
      line,
      endLine,
      ...columns,
      title: finding.rule,
    })
      .map(
        ([name, value]) =>
          `${name}=${escapeText(String(value)).replace(/[:,]/g, encodeURIComponent)}`,
      )
      .join(",");
    return `::${commands[finding.severity]} ${properties}::${escapeText(fullMessage(finding))}\n`;
  });
  return lines.join("");
}

function escapeText(text: string): string {
  return printable(text.replace(/[%\r\n]/g, encodeURIComponent));
}

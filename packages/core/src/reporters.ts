export { type CheckReport, type Finding, withSourceLines } from "./reporters/finding.js";
export { formatGithub } from "./reporters/github.js";
export { formatJson } from "./reporters/json.js";
export { printable } from "./reporters/printable.js";
export { formatSarif, type SarifOptions } from "./reporters/sarif.js";
export { formatSummary } from "./reporters/summary.js";
export { formatFinding, formatText, type TextOptions } from "./reporters/text.js";

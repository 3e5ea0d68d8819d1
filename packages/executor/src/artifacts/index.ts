export type { Artifact, ChartAxes, ChartData, ChartPoint, ChartSeries } from "./artifact.js";
export { collectArtifacts } from "./collect.js";
export type { Figure } from "./figure.js";

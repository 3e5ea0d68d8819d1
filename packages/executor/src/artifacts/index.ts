export type { Artifact, ChartAxes, ChartData, ChartPoint, ChartSeries } from "./artifact.js";
export { collectArtifacts } from "./collect.js";

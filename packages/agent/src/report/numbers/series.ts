import type { Artifact, ChartData, ChartPoint, ChartSeries } from "@pyvet/executor";

/** A chart's series as values at places, whichever way it was drawn. */
export interface Series {
  title: string;
  kind: string;
  label: string;
  placeAxis: string;
  valueAxis: string;
  points: { place: string | number | null; value: number }[];
  /** More than `points` holds, where a long series was thinned. */
  pointCount: number;
}

/** Every series that has a number. */
export function seriesIn(artifacts: readonly Artifact[]): Series[] {
  return artifacts
    .flatMap(({ chart }) => chart?.series.map((series) => seriesOf(series, chart)) ?? [])
    .filter(({ points }) => points.length > 0);
}

function seriesOf(series: ChartSeries, chart: ChartData): Series {
  const { kind, label } = series;
  const { title, xLabel, yLabel } = chart.axes[series.axes] ?? chart;
  const [across, up] = [xLabel || chart.xLabel, yLabel || chart.yLabel];
  const sideways = kind === "barh" || series.points.some(({ y }) => typeof y === "string");
  const read = ({ x, y, value }: ChartPoint) => {
    if (kind === "heatmap") return { place: `${y}, ${x}`, value };
    return sideways ? { place: y, value: x } : { place: x, value: y };
  };
  const points = series.points
    .map(read)
    .flatMap(({ place, value }) => (typeof value === "number" ? { place, value } : []));
  const [placeAxis, valueAxis] =
    kind === "heatmap" ? [`${up}, ${across}`, ""] : sideways ? [up, across] : [across, up];
  const pointCount = series.pointCount - (series.points.length - points.length);
  return { title: title || chart.title, kind, label, placeAxis, valueAxis, points, pointCount };
}

export const sum = (values: number[]): number => values.reduce((total, one) => total + one, 0);

/** What follows from a whole series. Of a thinned one, or of a box's quartiles, nothing does. */
export function statisticsOf({ kind, points, pointCount }: Series): Record<string, number> {
  const values = points.map(({ value }) => value);
  if (kind === "box" || values.length < Math.max(pointCount, 2)) return {};
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  return { lowest, highest, mean: sum(values) / values.length, sum: sum(values) };
}

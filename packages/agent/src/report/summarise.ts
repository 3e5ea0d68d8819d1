import type { Artifact } from "@pyvet/executor";
import { callModel, type Reading } from "@pyvet/generator";
import { ownPrompt } from "../prompt-file.js";
import { type Series, seriesIn, statisticsOf } from "./numbers/series.js";
import { unsupportedNumbers } from "./numbers/support.js";
import type { ReportStages } from "./types.js";
import { callOf, quoted, StageFailure, type Work } from "./work.js";

// A crowded chart must not fill the model's context.
const shownSeries = 30;
const shownPoints = 300;

/** Has a model say what the chart shows. It sees the chart's data, and no other. */
export async function writeSummary(
  work: Work,
  { chart }: Pick<ReportStages, "chart">,
): Promise<string> {
  const { question, options } = work;
  if (options.sendValues === false) return "";
  const all = seriesIn(chart.artifacts);
  if (all.length === 0) {
    throw new StageFailure("nothing", "The chart holds no numbers that could be summarised.");
  }
  const shown = all.slice(0, shownSeries);
  const series = shown.map((one) => quoted(brief(one, shownPoints / shown.length)));
  const { value, usage } = await callModel({
    ...(await callOf(work)),
    system: ownPrompt("report-summary-system", { domain: options.domain }),
    prompt: ownPrompt("report-summary", { question, series, more: all.length - shown.length }),
    read: readProse,
  });
  work.spend(usage);
  return value;
}

/** Drops the Markdown that models add unasked, and flags the numbers that have no support. */
export function checkedSummary(written: string, artifacts: Artifact[]): ReportStages["summarise"] {
  const text = written.replace(/\*\*|^#+ |\r/gm, "").trim();
  return { text, unsupported: unsupportedNumbers(text, seriesIn(artifacts)) };
}

function readProse(text: string): Reading<string> {
  if (!/```|^\s*\{/.test(text)) return { value: text };
  return { reason: "malformed", message: "The reply is code, where plain sentences were wanted." };
}

function brief(series: Series, room: number): object {
  const { title, kind, label, placeAxis, valueAxis, points, pointCount } = series;
  const round = (value: unknown): unknown =>
    typeof value === "number" && !Number.isInteger(value)
      ? Number(Math.abs(value) < 1000 ? value.toPrecision(5) : value.toFixed(1))
      : value;
  const figures = Object.entries(statisticsOf(series)).map(([name, value]) => [name, round(value)]);
  const step = Math.ceil(points.length / Math.min(room, 60));
  const listed = points
    .filter((_, at) => at % step === 0 || at === points.length - 1)
    .map(({ place, value }) => [round(place), round(value)]);
  return {
    chart: title || undefined,
    series: label || undefined,
    kind,
    pair: [placeAxis || "place", valueAxis || "value"],
    [listed.length < pointCount ? `some of ${pointCount} points` : "points"]: listed,
    ...Object.fromEntries(figures),
  };
}

import type { ReportStages } from "../types.js";
import { findNumerals, type Numeral, scaleNamedIn } from "./numerals.js";
import { type Series, statisticsOf, sum } from "./series.js";

/** The numbers that may be said of some values. */
interface Facts {
  amounts: number[];
  percents: number[];
  ratios: number[];
  /** What the amounts count in, where an axis says so. */
  scale?: number | undefined;
}

// With more points than this, nearly any number would be some pair's difference.
const mostCompared = 12;
const listMarker = /(^|\n) *$/;

/**
 * The numbers in a text that are no value or label of the series, and follow from none by one
 * step of arithmetic. It does not know whether a number is said of the right thing.
 */
export function unsupportedNumbers(
  text: string,
  series: Series[],
): ReportStages["summarise"]["unsupported"] {
  const facts = [...series.map(factsOf), ...factsAcross(series)];
  const labels = new Set(series.flatMap(({ label, points }) => [label, ...placesOf(points)]));
  const named = new Set([...labels].flatMap(numbersIn));
  const counts = [series.length, ...series.map(({ pointCount }) => pointCount)];
  const isSupported = (numeral: Numeral): boolean => {
    const { size, unit, scale, start, end } = numeral;
    const plain = scale === 1 && !numeral.negative && (unit === "plain" || unit === "year");
    const numbersItem = listMarker.test(text.slice(0, start)) && /^[.)] /.test(text.slice(end));
    if (plain && (named.has(size) || counts.includes(size) || (numbersItem && size < 20))) {
      return true;
    }
    return labels.has(numeral.text) || facts.some((some) => follows(numeral, some));
  };
  return findNumerals(text)
    .filter((numeral) => !isSupported(numeral))
    .map(({ text, start, end }) => ({ text, start, end }));
}

function follows(numeral: Numeral, facts: Facts): boolean {
  const { size, tolerance, negative, scale, unit } = numeral;
  // "Fell by 12" drops the sign, so only a written minus is held against a value.
  const among = (values: number[], factor = 1): boolean =>
    values.some(
      (value) =>
        (!negative || value < 0) &&
        Math.abs(Math.abs(value) * factor - size) <= tolerance * (1 + 1e-9),
    );
  if (unit === "percent") return among(facts.percents);
  if (unit === "times") return among(facts.ratios) || among(facts.amounts);
  if (facts.scale === undefined) return among(facts.amounts, 1 / scale) || among(facts.amounts);
  return among(facts.amounts, facts.scale / scale) || (scale === 1 && among(facts.amounts));
}

function factsOf(series: Series): Facts {
  const values = series.points.map(({ value }) => value);
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const few = values.length <= mostCompared;
  const steps = few ? values.slice(1).map((value, at) => [values[at] ?? 0, value] as const) : [];
  const changes = compare([[first, last], [lowest, highest], ...steps]);
  const amounts = [...values, ...Object.values(statisticsOf(series)), ...changes.amounts];
  const words = `${series.valueAxis} ${series.label} ${series.title}`;
  const inPercent = /%|per ?cent|pct|ratio|rate|margin|share|growth|change/i.test(words);
  const fractions = Math.max(-lowest, highest) <= 1 || (inPercent && !/%|percent/i.test(words));
  return {
    amounts: [...amounts, ...measuredPlaces(series)],
    percents: [
      ...changes.percents,
      ...(few ? sharesOf(values) : []),
      ...(inPercent ? amounts : []),
      ...(fractions ? amounts.map((amount) => amount * 100) : []),
    ],
    ratios: changes.ratios,
    scale: scaleNamedIn(words),
  };
}

/** Totals and comparisons of the series, at the last place that they share. */
function factsAcross(series: Series[]): Facts[] {
  const [lead] = series;
  if (!lead || series.length < 2 || series.length > mostCompared) return [];
  const valuesAt = (wanted: unknown): number[] =>
    series.flatMap(({ points }) => points.find(({ place }) => place === wanted)?.value ?? []);
  const places = lead.points.length <= mostCompared ? lead.points : lead.points.slice(-1);
  const columns = places.map(({ place }) => valuesAt(place));
  const latest = (columns.at(-1) ?? []).toSorted((a, b) => a - b);
  const gaps = compare(latest.slice(0, -1).map((value) => [value, latest.at(-1) ?? 0]));
  return [
    {
      amounts: [...columns.map(sum), sum(columns.flat()), ...gaps.amounts],
      percents: [...gaps.percents, ...sharesOf(latest)],
      ratios: gaps.ratios,
      scale: scaleNamedIn(`${lead.valueAxis} ${lead.title}`),
    },
  ];
}

function compare(pairs: (readonly [from: number, to: number])[]): Facts {
  return {
    amounts: pairs.map(([from, to]) => to - from),
    percents: pairs.map(([from, to]) => ((to - from) / Math.abs(from)) * 100),
    ratios: pairs.map(([from, to]) => to / from),
  };
}

const sharesOf = (values: number[]): number[] => values.map((one) => (one / sum(values)) * 100);

function measuredPlaces({ points }: Series): number[] {
  return points.flatMap(({ place }) => (typeof place === "number" ? place : []));
}

function placesOf(points: Series["points"]): string[] {
  return points.flatMap(({ place }) => (typeof place === "string" ? place : []));
}

function numbersIn(label: string): number[] {
  return findNumerals(label, { inWords: true }).map(({ size }) => size);
}

import { scaleNamedIn } from "./numerals.js";
import { type Series, statisticsOf, sum } from "./series.js";

/** Numbers that may be said of a chart. */
export interface Facts {
  amounts?: number[];
  percents?: number[];
  ratios?: number[];
  /** What the amounts count in, where an axis says so. */
  scale?: number | undefined;
  /** Words of the arithmetic that gave them. Without these, chance would support many numbers. */
  cue?: RegExp | undefined;
  /** The series that the arithmetic was done on. */
  label?: string;
}

const change =
  /\b(by|up|down|gr[eo]w|ris|rose|f[ae]ll|drop|dip|slip|gain|los[st]|jump|climb|shr[aiu]nk|expand|(in|de)creas|declin|improv|chang|differ|gap|spread|range|than|ahead|behind|above|below|high|low|times|fold)|\d[x×]|\+\p{Sc}?\d/iu;
const share = /% of|cent of|\b(share|account|represent|contribut|ma[dk]es? up|total)/i;

// With more points than this, nearly any number would be some pair's difference.
const mostCompared = 12;

/** A series' own values, and what one step of arithmetic makes of them. */
export function factsOf(series: Series): Facts[] {
  const { points, label } = series;
  const values = points.map(({ value }) => value);
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const few = values.length <= mostCompared;
  const steps = few ? values.slice(1).map((value, at) => [values[at] ?? 0, value] as const) : [];
  const changes = compare([[first, last], [lowest, highest], [highest, lowest], ...steps]);

  const words = `${series.valueAxis} ${label} ${series.title}`;
  const percentSign = /%|per ?cent|pct/i.test(words);
  const relative = /(?<![a-z])(ratio|rate|margin|share|growth|change|return)/i.test(words);
  const fractions = Math.max(-lowest, highest) <= 1 || (relative && !percentSign);
  const asPercents = (amounts: number[]): number[] => [
    ...(percentSign || relative ? amounts : []),
    ...(fractions ? amounts.map((amount) => amount * 100) : []),
  ];
  const own = [...values, ...Object.values(statisticsOf(series))];
  const scale = scaleNamedIn(words);
  const percents = [...changes.percents, ...asPercents(changes.amounts)];
  return [
    { amounts: own, percents: asPercents(own), ratios: own, scale },
    { amounts: measuredPlaces(series) },
    { ...changes, percents, scale, cue: change, label },
    {
      percents: few ? sharesOf(values) : [],
      cue: series.kind === "pie" ? undefined : share,
      label,
    },
  ];
}

/** Of all the series, and of those drawn alike: a line over stacked bars is no part of their sum. */
export function factsAcross(series: Series[]): Facts[] {
  const keyOf = ({ title, kind, valueAxis }: Series): string => `${title}\n${kind}\n${valueAxis}`;
  const keys = [...new Set(series.map(keyOf))];
  const alike = keys.map((key) => series.filter((one) => keyOf(one) === key));
  return (keys.length > 1 ? [series, ...alike] : alike).flatMap(factsBetween);
}

/** The series' total at each place, and how they compare at the last. */
function factsBetween(series: Series[]): Facts[] {
  const [lead] = series;
  if (!lead || series.length < 2 || series.length > mostCompared) return [];
  const valuesAt = (wanted: unknown): number[] =>
    series.flatMap(({ points }) => points.find(({ place }) => place === wanted)?.value ?? []);
  const places = lead.points.length <= mostCompared ? lead.points : lead.points.slice(-1);
  const columns = places.map(({ place }) => valuesAt(place));
  const latest = (columns.at(-1) ?? []).toSorted((a, b) => a - b);
  const gaps = compare(latest.slice(0, -1).map((value) => [value, latest.at(-1) ?? 0]));
  const scale = scaleNamedIn(`${lead.valueAxis} ${lead.title}`);
  return [
    { amounts: [...columns.map(sum), sum(columns.flat())], scale },
    { ...gaps, scale, cue: /\b(than|ahead|behind|above|below|gap|lead|exceed|differ|times)/i },
    { percents: sharesOf(latest), cue: share },
  ];
}

/** A histogram gives the centres of its bins, and a reader sees their edges. */
function measuredPlaces({ kind, points }: Series): number[] {
  const places = points.flatMap(({ place }) => (typeof place === "number" ? place : []));
  const half = kind === "histogram" ? ((places[1] ?? Number.NaN) - (places[0] ?? 0)) / 2 : 0;
  return half ? places.flatMap((centre) => [centre - half, centre, centre + half]) : places;
}

function compare(pairs: (readonly [from: number, to: number])[]) {
  return {
    amounts: pairs.map(([from, to]) => to - from),
    percents: pairs.map(([from, to]) => ((to - from) / Math.abs(from)) * 100),
    ratios: pairs.map(([from, to]) => to / from),
  };
}

function sharesOf(values: number[]): number[] {
  return values.map((one) => (one / sum(values)) * 100);
}

import type { ReportStages } from "../types.js";
import { type Facts, factsAcross, factsOf } from "./facts.js";
import { findNumerals, type Numeral } from "./numerals.js";
import type { Series } from "./series.js";

const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

/**
 * The numbers in a text that are no value or label of the series, and follow from none by the
 * arithmetic that their sentence names. A true value that is said of the wrong thing passes.
 */
export function unsupportedNumbers(
  text: string,
  series: Series[],
): ReportStages["summarise"]["unsupported"] {
  const facts = [...series.flatMap(factsOf), ...factsAcross(series)];
  const places = series.flatMap(({ points }) => points.map(({ place }) => place));
  const labels = new Set([...series.map(({ label }) => label), ...places]);
  const plain = new Set([...labels].flatMap(numbersIn));
  for (const count of [series.length, ...series.map((one) => one.pointCount)]) plain.add(count);

  return Array.from(sentences.segment(text)).flatMap(({ segment, index }) => {
    const usable = factsFor(segment, facts);
    const isSupported = (numeral: Numeral): boolean => {
      const { size, unit, scale, negative, start, end } = numeral;
      const bare = scale === 1 && !negative && (unit === "plain" || unit === "year");
      const startsLine = (text[index + start - 1] ?? "\n") === "\n";
      const numbersItem = startsLine && size < 20 && /^[.)] /.test(segment.slice(end));
      if (labels.has(numeral.text) || (bare && (plain.has(size) || numbersItem))) return true;
      return usable.some((some) => follows(numeral, some));
    };
    return findNumerals(segment)
      .filter((numeral) => !isSupported(numeral))
      .map(({ text, start, end }) => ({ text, start: index + start, end: index + end }));
  });
}

/** A sentence that names some series is taken to do its arithmetic on those. */
function factsFor(sentence: string, facts: Facts[]): Facts[] {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const said = new Set(wordsOf(sentence));
  const isNamed = ({ label = "" }: Facts): boolean => wordsOf(label).some((one) => said.has(one));
  const namesSome = facts.some(isNamed);
  return facts.filter(
    (some) => (some.cue?.test(sentence) ?? true) && (!some.label || !namesSome || isNamed(some)),
  );
}

function follows(numeral: Numeral, facts: Facts): boolean {
  const { size, tolerance, negative, scale, unit } = numeral;
  // "Fell by 12" drops the sign, so only a written minus is held against a value.
  const among = (values: number[] = [], factor = 1): boolean =>
    values.some(
      (value) =>
        (!negative || value < 0) &&
        Math.abs(Math.abs(value) * factor - size) <= tolerance + size * 1e-12,
    );
  if (unit === "percent") return among(facts.percents);
  if (unit === "times") return among(facts.ratios);
  if (facts.scale === undefined) return among(facts.amounts, 1 / scale) || among(facts.amounts);
  return among(facts.amounts, facts.scale / scale) || (scale === 1 && among(facts.amounts));
}

function numbersIn(label: unknown): number[] {
  if (typeof label !== "string") return [];
  return findNumerals(label, { inWords: true }).map(({ size }) => size);
}

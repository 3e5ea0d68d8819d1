/** A number as a text writes it. */
export interface Numeral {
  text: string;
  start: number;
  end: number;
  /** Without its sign and its scale: 1.2 in "-$1.2 billion". */
  size: number;
  negative: boolean;
  scale: number;
  /** How far a value may be from `size` and still round to it. */
  tolerance: number;
  unit: "plain" | "percent" | "times" | "year";
}

const scales: readonly (readonly [RegExp, number])[] = [
  [/^(k|thousand)$/i, 1e3],
  [/^(m|mn|million)$/i, 1e6],
  [/^(b|bn|billion)$/i, 1e9],
  [/^(tn|trillion)$/i, 1e12],
];

// A hyphen after a word or a number joins a range, and is no sign.
const sign = String.raw`(?<sign>(?<![\p{L}\d%)])[-−]\p{Sc}?)?`;
const grouped = String.raw`\d{1,3}(?:[,\u00a0\u202f]\d{3})+(?!\d)(?:\.\d+)?`;
const plain = String.raw`\d+(?:\.\d+|,\d{1,2}(?!,?\d))?|(?<![\p{L}\d.])\.\d+`;
const scale = String.raw`(?:(?<scale> ?(?:thousand|million|billion|trillion|bn|mn|tn)|[kmb])s?\b)?`;
const unit = String.raw`(?:(?<percent> ?%| per ?cent(?:age)?\b)|(?<times>×|x\b| times\b|-fold\b))?`;
const numeral = new RegExp(`${sign}(?<digits>${grouped}|${plain})${scale}${unit}`, "giu");
const hedge =
  /(?:about|around|roughly|nearly|almost|approximately|over|under|than|~|≈) ?\p{Sc}?$/iu;

/** The numbers of a text. Those inside a name, as in Q3 or CO2, count only with `inWords`. */
export function findNumerals(text: string, { inWords = false } = {}): Numeral[] {
  return Array.from(text.matchAll(numeral)).flatMap((match) => {
    const before = text.slice(Math.max(0, match.index - 20), match.index);
    const { sign, digits = "", scale = "", percent, times } = match.groups ?? {};
    const year = /^(19|20)\d\d$/.test(match[0]);
    const inName = /\p{sc=Latin}$/u.test(before) && !/\b(USD|EUR|GBP|CHF|JPY)$/.test(before);
    if (inName && !year && !inWords) return [];
    const written = digits.replace(/,(?=\d{1,2}$)/, ".").replace(/[^\d.]/g, "");
    return {
      text: match[0],
      start: match.index,
      end: match.index + match[0].length,
      size: Number(written),
      negative: Boolean(sign),
      scale: scales.find(([name]) => name.test(scale.trim()))?.[1] ?? 1,
      tolerance: toleranceOf(written, hedge.test(before) && !year),
      unit: percent ? "percent" : times ? "times" : year ? "year" : "plain",
    } as const;
  });
}

/** "About 4,200" is rounded to hundreds, but a bare 4,200 is not. */
function toleranceOf(written: string, hedged: boolean): number {
  const [whole = "", decimals = ""] = written.split(".");
  const exact = 0.5 * 10 ** -decimals.length;
  if (!hedged) return exact;
  const zeros = decimals ? 0 : whole.length - whole.replace(/0+$/, "").length;
  return Math.max(exact, Math.min(exact * 10 ** zeros, Number(written) * 0.1));
}

/** Whether a cell is a copy of this numeral, perhaps in another unit that the numeral names. */
export function statesValue({ size, scale, unit }: Numeral, cell: number): boolean {
  const factors = scale > 1 ? [1, 1e3, 1e6, 1e9, 1e12].map((column) => scale / column) : [1];
  if (unit === "percent") factors.push(0.01);
  return factors.some(
    (factor) => Math.abs(size * factor - Math.abs(cell)) <= size * factor * 1e-12,
  );
}

/** The scale that a label such as "Revenue ($M)" or "revenue_millions" names, if any. */
export function scaleNamedIn(label: string): number | undefined {
  const named = /thousand|million|billion|trillion|(?<![a-z])bn\b|(?<=\p{Sc} ?|usd |eur )[kmb]\b/iu;
  const word = named.exec(label)?.[0] ?? "";
  return scales.find(([name]) => name.test(word))?.[1];
}

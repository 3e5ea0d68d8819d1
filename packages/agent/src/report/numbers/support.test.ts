import fc from "fast-check";
import { expect, test } from "vitest";
import { findNumerals, statesValue } from "./numerals.js";
import { seriesIn } from "./series.js";
import { unsupportedNumbers } from "./support.js";

function flagged(text, values, { yLabel = "", title = "", kind = "bar", pointCount = 0 } = {}) {
  const points = Object.entries(values).map(([x, y]) =>
    kind === "barh" ? { x: y, y: x } : { x, y },
  );
  const series = [{ kind, label: "", axes: 0, points, pointCount: pointCount || points.length }];
  const chart = { title, xLabel: "", yLabel, legend: [], axes: [], series };
  return unsupportedNumbers(text, seriesIn([{ chart }])).map((flag) => {
    expect(text.slice(flag.start, flag.end)).toBe(flag.text);
    return flag.text;
  });
}

const revenue = { 2022: 1200, 2023: 1530.46, 2024: 4213 };

test.each([
  "1,200, then 1530.5, 1,530 or 1530,46, and last 4213.",
  "From $1.2 billion to $4,213 million, or USD4.2bn, in 2022-2024 and FY2023",
  "About 4,200, or over 4,000; 1.2K",
  "Up 251% or 3.5x or by 3,013, and by 27.5 percent in the first of 3 years",
  "It sums to 6,943, averages 2,314.5, and the last is 60.7% of all",
  "1. Q4 and CO2\n2. No numbers",
])("supported: %s", (text) => {
  const yLabel = text.includes("K") ? "" : "USD millions";
  expect(flagged(text, revenue, { yLabel })).toEqual([]);
});

test.each([
  ["It was 4,200 in 2019, or FY2031.", ["4,200", "2019", "2031"]],
  ["1530.4, -1200 and about 5,000", ["1530.4", "-1200", "5,000"]],
  ["$1,200 billion, or $1.2 million", ["1,200 billion", "1.2 million"]],
  ["Up 1200% or 9 times; 251 in all", ["1200%", "9 times", "251"]],
  ["The title says 77, 收入为88", ["77", "88"]],
])("flagged: %s", (text, numbers) => {
  expect(flagged(text, revenue, { yLabel: "Revenue ($M)", title: "77" })).toEqual(numbers);
});

test("fractions, losses, sideways bars and dates are read as such", () => {
  expect(flagged("41.2%, not 44%", { a: 0.4123, b: 0.2 })).toEqual(["44%"]);
  expect(flagged("−7, a loss of 7, and -5", { a: -7, b: 5 }, { kind: "barh" })).toEqual(["-5"]);
  expect(flagged("On 2024-03-15, or 15 March, not 19 March", { "2024-03-15": 8 })).toEqual(["19"]);
});

test("a thinned series has no sum", () => {
  expect(flagged("70", { a: 30, b: 40 })).toEqual([]);
  expect(flagged("70", { a: 30, b: 40 }, { pointCount: 20_000 })).toEqual(["70"]);
});

test("a value passes however it is rounded, and one beyond all the data never does", () => {
  const value = fc.double({ min: 1, max: 1e9, noNaN: true });
  const values = fc.array(value, { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(values, fc.nat(3), fc.boolean(), (all, maximumFractionDigits, useGrouping) => {
      const write = (one) => one.toLocaleString("en-US", { maximumFractionDigits, useGrouping });
      const beyond = write(Math.max(...all) * 21 + 100);
      const text = `It was ${all.map(write).join(", ")} and ${beyond}.`;
      expect(flagged(text, { ...all })).toEqual([beyond]);
    }),
  );
});

test.each([
  ["$1.2 billion", [1.2, 1200, 1.2e9], [12, 1.3]],
  ["up 7.5%", [7.5, 0.075], [8, 75]],
  ["a loss of 1,204", [-1204], [1.204, 1200]],
])("cells that copy %s", (text, copies, others) => {
  const [numeral] = findNumerals(text);
  expect([...copies, ...others].filter((cell) => statesValue(numeral, cell))).toEqual(copies);
});

test("arithmetic counts only where the sentence names it, and of the series that it names", () => {
  expect(flagged("It rose by 3,013. It was 3,013. The margin is 251%.", revenue)).toEqual([
    "3,013",
    "251%",
  ]);
  const series = Object.entries({ Alder: 150, Birch: 170 }).map(([label, last]) => {
    const points = [100, last].map((value, at) => ({ place: 2023 + at, value }));
    return { title: "", kind: "line", label, placeAxis: "", valueAxis: "", points, pointCount: 2 };
  });
  const text = "Alder grew 50%. Birch grew 50%. One grew 70%. Birch is 20 ahead, of 320 in all.";
  expect(unsupportedNumbers(text, series)).toEqual([{ text: "50%", start: 27, end: 30 }]);
});

test("a pie shows shares, and a histogram the edges of its bins", () => {
  expect(flagged("Oslo has 25%, not 30%.", { Oslo: 2, Lima: 6 }, { kind: "pie" })).toEqual(["30%"]);
  const points = [3250, 3750].map((x) => ({ x, y: 9 }));
  const series = [{ kind: "histogram", label: "", axes: 0, points, pointCount: 2 }];
  const bins = seriesIn([{ chart: { axes: [], series } }]);
  expect(unsupportedNumbers("3,000 to 4,000, or 4,500", bins)).toMatchObject([{ text: "4,500" }]);
});

test("stacked bars have a total and shares without the line that is drawn over them", () => {
  const drawn = [
    ["bar", 210],
    ["bar", 95],
    ["line", 47],
  ];
  const series = drawn.map(([kind, value]) => {
    const points = [{ place: "2023", value }];
    return { title: "", kind, label: "", placeAxis: "", valueAxis: "", points, pointCount: 1 };
  });
  const text = "The total was 305, not 257, and one had a share of 69%.";
  expect(unsupportedNumbers(text, series)).toMatchObject([{ text: "257" }]);
});

import { afterAll } from "vitest";
import { createPyvet } from "../../pyvet/dist/index.js";
import { createToolkit } from "../src/index.js";

const data = {
  df: {
    rows: [
      { region: "North", units: 3 },
      { region: "South", units: 4 },
    ],
  },
};
export const total = "result = df.units.sum()";
export const chart = "plt.bar(df.region, df.units)\nplt.title('Units')\nprint('drawn')";
export const broken = "zero = len(df) - 2\nresult = 1 / zero";

/** A real pyvet for a test file, and a maker of toolkits that note their runs. */
export async function setUp(options = {}) {
  const pyvet = await createPyvet({ config: { version: 1 }, records: false, ...options });
  afterAll(() => pyvet.close());
  const open = async (own = {}) => {
    const runs = [];
    const toolkit = await createToolkit(pyvet, { data, onRun: (run) => runs.push(run), ...own });
    return Object.assign(toolkit, { runs });
  };
  return { pyvet, open };
}

/** The replies in turn, and the last one from then on. */
export const replyAt = (replies, count) => replies[Math.min(count, replies.length - 1)];

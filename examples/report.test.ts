import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startChatServer, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";

const main = fileURLToPath(new URL("report/main.js", import.meta.url));
const figure = "fig, ax = plt.subplots(figsize=(9, 5), dpi=150)";
const wide = (index, columns, values) =>
  `df.pivot(index="${index}", columns="${columns}", values="${values}")`;
const rows = [412, 468, 551, 534, 627].map((revenue_usd_millions, at) => ({
  year: 2020 + at,
  revenue_usd_millions,
}));

// The replies are scripted. Each summary ends with the one number that its data does not hold.
const examples = {
  revenue: [
    JSON.stringify({ rows }),
    `${figure}
df.plot.bar(x="year", y="revenue_usd_millions", ax=ax, rot=0, legend=False)
ax.set(title="Alder's revenue", ylabel="USD millions")`,
    "Revenue grew 52%, from $412 million in 2020 to $627 million in 2024. It will reach $700 million.",
    "700 million",
  ],
  compared: [
    `${figure}
${wide("year", "company", "revenue_usd_millions")}.plot(ax=ax, marker="o", xticks=range(2020, 2025))
ax.set(title="Revenue by company", ylabel="USD millions")`,
    "Birch leads with $744 million of $1.9 billion. Cedar grew 4.3 times, and Alder by 85%.",
    "85%",
  ],
  products: [
    `${figure}
${wide("year", "product", "revenue_usd_millions")}.plot.bar(ax=ax, rot=0, alpha=0.45)
profit = ${wide("year", "product", "profit_usd_millions")}
for product in profit:
    ax.plot(range(len(profit)), profit[product], marker="o", label=f"{product} profit")
ax.set(title="Revenue (bars) and profit (lines)", ylabel="USD millions", ylim=(0, 340))
ax.legend(ncols=3, loc="upper left")`,
    `Sensors earn the most revenue, but Software now earns the most profit.
- Sensors took in $281 million in 2024.
- Software's profit rose from $9 million to $61 million, and that of Services to $95 million.`,
    "95 million",
  ],
  margins: [
    `${figure}
df["margin"] = (1 - df.cost_usd_millions / df.revenue_usd_millions) * 100
${wide("quarter", "company", "margin")}.plot(ax=ax, marker="o")
ax.set(title="Gross margin", ylabel="% of revenue")`,
    "Cedar's margin rose from 48.2% in 2024-Q1 to 56% in Q4, while Birch's fell to 19.5%.",
    "19.5%",
  ],
};

test.each(Object.entries(examples))("the %s example makes its page", async (name, script) => {
  using folder = tempFolder();
  await using server = await startChatServer(...script.slice(0, -1));
  const own = { PYVET_MODEL: "scripted", OPENAI_BASE_URL: server.baseUrl };
  const env = { ...process.env, ...own, PYVET_RUNS_DIR: folder.path };
  await promisify(execFile)(process.execPath, [main, name], { env, cwd: folder.path });
  const html = readFileSync(folder.file(`pyvet-out/${name}.html`), "utf8");
  expect(html).toContain('src="data:image/png;base64,iVBOR');
  expect(html).toMatch(/made.up/);
  expect(html.match(/(?<=<mark[^>]*>)[^<]+/g)).toEqual(script.slice(-1));
});

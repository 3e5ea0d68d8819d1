import { pathToFileURL } from "node:url";
import { scriptedModel } from "@pyvet/generator/test";
import { systemProgram, tempFolder } from "@pyvet/testkit";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { executor, validator } from "../../../test/sandbox.js";
import { createReporter } from "../create-reporter.js";

const executablePath = systemProgram("chromium");
const hostile = `</title></pre>"'><script>ran=1</script><img src=x onerror=ran=1>{{question}}&amp;`;
const addresses = ["javascript:ran=1", " JaVa\tScript:ran=1", "data:text/html,x", "//a.invalid/"];
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>top.ran=1</script><image href="x.png"/></svg>`;

describe.skipIf(!executablePath)("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser.close());

  /** Opens a report from a file, offline, and notes each request and complaint. */
  async function open(replies, options) {
    const reporter = createReporter({ model: scriptedModel(...replies), executor, validator });
    const { html } = await reporter.report(hostile, options);
    using folder = tempFolder({ "report.html": html });
    const url = pathToFileURL(folder.file("report.html")).href;
    const page = await browser.newPage({ offline: true, viewport: { width: 375, height: 700 } });
    const incidents = [];
    page.on("request", (request) => request.url() !== url && incidents.push(request.url()));
    page.on("console", (message) => incidents.push(message.text()));
    await page.goto(url);
    return { page, incidents };
  }

  test("the page is whole, loads nothing, and keeps all text as text", async () => {
    const sources = [...addresses, "https://me:pw@a.invalid/?q=<b>"].map((url) => ({
      title: hostile,
      url,
    }));
    const code = `# ${hostile}\ndf.plot.bar(x=df.columns[0], title=df.columns[0])`;
    const { page, incidents } = await open([code, `${hostile}\n- It is 987.`], {
      data: { df: { rows: [{ [hostile]: hostile, price: 1 }] } },
      stages: {
        fetch: () => ({
          sources,
          summary: hostile,
          documents: [{ title: hostile, text: hostile }],
        }),
        extract: () => [{ [hostile]: hostile }],
        async chart(_, builtIn) {
          const chart = await builtIn();
          chart.artifacts.push({
            name: hostile,
            mimeType: "image/svg+xml",
            bytes: Buffer.from(svg),
          });
          return chart;
        },
      },
    });
    expect(await page.title()).toBe(hostile);
    const places = [
      "h1",
      "header .quiet",
      "#summary p",
      "th",
      "td",
      "li + li",
      "blockquote",
      "code",
    ];
    for (const place of places) {
      expect(await page.locator(place).first().textContent(), place).toContain(hostile);
    }
    expect(await page.locator("mark").allTextContents()).toEqual(["987"]);
    expect(await page.$$eval("[href]:not(link)", (all) => all.map(({ href }) => href))).toEqual([
      "https://a.invalid/?q=%3Cb%3E",
    ]);
    for (const source of await page.locator("#sources bdi").all()) await source.click();
    const found = await page.evaluate(() => ({
      ran: "ran" in window,
      scripts: document.scripts.length,
      images: Array.from(document.images, (image) => image.naturalWidth > 0),
      styled: getComputedStyle(document.body).margin === "0px",
      fits: document.documentElement.scrollWidth <= innerWidth,
    }));
    expect(found).toEqual({
      ran: false,
      scripts: 0,
      images: [true, true],
      styled: true,
      fits: true,
    });
    expect(incidents).toEqual([]);
  });

  test("a failure is shown as text, with the code that failed", async () => {
    const data = { df: { rows: [{ text: hostile }] } };
    const { page, incidents } = await open(["```python\nraise ValueError(df.text[0])\n```"], {
      data,
    });
    expect(await page.getByRole("alert").innerText()).toContain("The chart could not be drawn.");
    expect(await page.getByRole("alert").innerText()).toContain(`ValueError: ${hostile}`);
    expect(await page.locator("#code").innerText()).toMatch(/that failed\s+raise ValueError/);
    expect(await page.locator("img, script, #summary").count()).toBe(0);
    expect(incidents).toEqual([]);
  });
});

import { checkTask } from "../ask/check-task.js";
import { drawChart, requireImage } from "./chart.js";
import { checkOptions } from "./check-options.js";
import { checkedRows, extractRows } from "./extract.js";
import { gather, givenMaterial } from "./material.js";
import { renderPage } from "./page/render-page.js";
import { search } from "./search.js";
import { createStageRunner } from "./stage-runner.js";
import { checkedSummary, writeSummary } from "./summarise.js";
import type { PageInput, ReportResult } from "./types.js";
import { type Options, StageFailure } from "./work.js";

/** Runs the stages in turn. The first to fail ends them, and the page is rendered either way. */
export async function report(question: string, options: Options): Promise<ReportResult> {
  checkTask(question, options);
  checkOptions(options);
  const own = options.stages ?? {};
  const page: PageInput["stages"] = {};
  const runner = createStageRunner(question, options);

  const error = await runner.untilFailure(async () => {
    const fetch = await runner.run("fetch", own.fetch, {}, search, async (find) => {
      // What the caller gave is read first, so that a wrong path costs no search.
      page.fetch = await gather(await givenMaterial(options), options);
      return gather(await find(), options, page.fetch);
    });
    page.fetch = fetch;
    if (Object.keys(fetch.data).length + fetch.documents.length === 0) {
      throw new StageFailure("nothing", "There is no table and no document to report on.");
    }
    const extract = await runner.run("extract", own.extract, { fetch }, extractRows, async (read) =>
      checkedRows(await read(), fetch),
    );
    page.extract = extract;
    const earlier = { fetch, extract };
    const chart = await runner.run("chart", own.chart, earlier, drawChart, async (draw) => {
      page.chart = await draw();
      return requireImage(page.chart);
    });
    page.summarise = await runner.run(
      "summarise",
      own.summarise,
      { ...earlier, chart },
      writeSummary,
      async (write) => checkedSummary(await write(), chart.artifacts),
    );
  });

  options.onEvent?.({ type: "stage", stage: "render" });
  const input = { question, stages: page, error, ...runner.spent() };
  const builtIn = async (): Promise<string> => renderPage(input);
  const html = await (own.render ? own.render(input, builtIn) : builtIn());
  return { ...input, success: !error, html, stages: { ...page, render: html } };
}

import { fileURLToPath } from "node:url";
import { createRunner, loadSpec } from "@pyvet/evals";

const project = fileURLToPath(new URL(".", import.meta.url));
const runner = createRunner(await loadSpec(`${project}evals.yml`), { project });
console.log("as written:", (await runner.run()).summary);

// The same cases against an empty database. Two of them count on its rows, and now fail.
const empty = { setup: "shop.fixtures.database", kwargs: { rows: [] } };
const report = await runner.withFixtures({ db: empty }).filter(["place"]).run();
for (const { id, passed, evaluations } of report.functions[0].cases) {
  console.log(`${id}: ${passed ? "passed" : evaluations[0].reason}`);
}
